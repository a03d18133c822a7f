import { get, post } from "../api.js";
import { ask } from "../dialog.jsx";
import { FigureView } from "../figure.jsx";
import { Action } from "../form.jsx";
import { go } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { short, t } from "../words.js";
import { makeMove, openProblem } from "./moves.js";
import { PartView } from "./part.jsx";
import { Terms } from "./work.jsx";

async function openNext() {
  const { next } = await get("work");
  return next ? openProblem(next, next.reason !== "assigned" && next.state !== "begun") : go("/");
}

/** @param {{opening: import("../types").Opening}} props */
function Ending({ opening }) {
  const { id, problem, assignment, solved, solutions_open } = opening;
  if (opening.closed) return <p class="aside">{t("class-closed")}</p>;
  const giveUp = async () =>
    (await ask(t("confirm-give-up"))) && makeMove({ opening: id, part: "", move: "give-up" });
  if (!opening.finished)
    return (
      solutions_open && (
        <p class="leave">
          <Action label={t("give-up")} look="link" run={giveUp} />
        </p>
      )
    );
  const fresh = () => openProblem({ problem, assignment: assignment?.id ?? 0 }, true);
  return (
    <section class="card ending" tabIndex={-1}>
      <h2>{t(solved ? "solved" : "finished")}</h2>
      <p>
        {t("earned", { points: short(opening.points), possible: short(opening.possible) })}{" "}
        {t(!solutions_open ? "solution-later" : solved ? "solution-above" : "try-fresh")}
      </p>
      <p class="row">
        <Action label={t("next-problem")} look={solved ? "primary" : "plain"} run={openNext} />
        <Action label={t("fresh-numbers")} look={solved ? "plain" : "primary"} run={fresh} />
      </p>
    </section>
  );
}

/** @type {import("../types").Page} */
export async function problemPage([id]) {
  const opening = await get("openings/{opening}", { opening: id });
  return (
    <article>
      <Rich as="p" class="kicker" html={opening.source} />
      <Rich as="h1" html={opening.title} />
      {opening.assignment && <Terms assignment={opening.assignment} titled />}
      {opening.background && <Rich as="div" class="background" html={opening.background} />}
      <Rich as="div" class="statement" html={opening.statement} />
      {opening.parts.map((part) => (
        <PartView key={part.id} opening={opening} part={part} />
      ))}
      {opening.finished && <Ending opening={opening} />}
      {opening.figures.map((figure) => (
        <FigureView
          key={figure.id}
          figure={figure}
          recompute={(moved) => post("openings/{opening}/figures", { opening: id, ...moved })}
        />
      ))}
      {!opening.finished && <Ending opening={opening} />}
    </article>
  );
}
