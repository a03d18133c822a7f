import { get, post } from "../api.js";
import { ask } from "../dialog.jsx";
import { FigureView } from "../figure.jsx";
import { Action } from "../form.jsx";
import { go } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { short, t } from "../words.js";
import { examPage } from "./exam.jsx";
import { makeMove, openProblem } from "./moves.js";
import { PartView } from "./part.jsx";
import { Reflection } from "./reflection.jsx";
import { Terms } from "./work.jsx";

async function openNext() {
  const { next } = await get("work");
  return next ? openProblem(next, next.reason !== "assigned" && next.state !== "begun") : go("/");
}

/** @typedef {{opening: import("../types").Opening}} Props */

/** @param {Props} props */
function Rounds({ opening: { id, openings } }) {
  return (
    <nav class="rounds" aria-label={t("your-rounds")}>
      <small>{t("your-rounds")}</small>
      {openings.map((each, i) => (
        <a href={`#/problem/${each}`} aria-current={each === id ? "page" : undefined}>
          {i === openings.length - 1 ? t("latest-round") : i + 1}
        </a>
      ))}
    </nav>
  );
}

/** @param {Props} props */
function GiveUp({ opening: { id, possible, most_after_giving_up: most } }) {
  const cap = most < possible && t("give-up-caps", { points: short(most), possible: short(possible) });
  const giveUp = async () =>
    (await ask([t("confirm-give-up"), cap].filter(Boolean).join("\n\n"))) &&
    makeMove({ opening: id, part: "", move: "give-up" });
  return (
    <p class="leave">
      <Action label={t("give-up")} look="link" run={giveUp} />
    </p>
  );
}

/** @param {Props} props */
function CheckEnding({ opening: { parts } }) {
  const passed = parts.at(-1)?.turns.find(({ verdict }) => verdict !== "invalid")?.verdict === "correct";
  return (
    <section class="card ending" tabIndex={-1}>
      <h2>{t("check-done")}</h2>
      <p>{t(passed ? "check-passed" : "check-again")}</p>
      <Action label={t("my-work")} look="primary" run={() => go("/")} />
    </section>
  );
}

/** @param {Props} props */
function ExamEnding({ opening: { problem, solutions_open } }) {
  return (
    <section class="card ending" tabIndex={-1}>
      {!solutions_open && <p>{t("solutions-not-out")}</p>}
      <p class="row">
        {solutions_open && (
          <Action label={t("practise-fresh")} look="primary" run={() => openProblem({ problem }, true)} />
        )}
        <Action label={t("my-work")} run={() => go("/")} />
      </p>
    </section>
  );
}

/** @param {Props} props */
function Ending({ opening }) {
  if (opening.release) return <ExamEnding opening={opening} />;
  if (opening.is_check) return <CheckEnding opening={opening} />;
  const most = opening.most_on_fresh_numbers;
  const canWinBack = opening.restores_credit && most > opening.points + 1e-9;
  const { problem, assignment, solved, finished, solutions_open } = opening;
  const outlook = !solutions_open ? "solution-later" : solved ? "solution-above" : "try-fresh";
  const isDone = solved && !canWinBack;
  const fresh = () => openProblem({ problem, assignment: assignment?.id ?? 0 }, true);
  return (
    <section class="card ending" tabIndex={-1}>
      <h2>{t(solved ? "solved" : "finished")}</h2>
      <p>
        {t("earned", { points: short(opening.points), possible: short(opening.possible) })}{" "}
        {t(
          opening.parts.some(({ pending }) => pending)
            ? "some-to-be-marked"
            : finished
              ? outlook
              : "round-full",
        )}
      </p>
      {canWinBack && <p>{t("win-back", { points: short(most) })}</p>}
      <p class="row">
        <Action label={t("next-problem")} look={isDone ? "primary" : "plain"} run={openNext} />
        <Action label={t("fresh-numbers")} look={isDone ? "plain" : "primary"} run={fresh} />
      </p>
    </section>
  );
}

/** @type {import("../types").Page} */
export async function problemPage([id], { attempt, reply }) {
  const opening = await get("openings/{opening}", { opening: id });
  if (opening.release === "nothing") return examPage([String(opening.assignment?.id)], {});
  if (reply) await post("replies/{reply}/read", { reply });
  const isLive = !opening.closed && opening.id === opening.openings.at(-1);
  return (
    <article>
      {opening.is_check ? (
        <p class="kicker">{t("short-check")}</p>
      ) : (
        <Rich as="p" class="kicker" html={opening.source} />
      )}
      <Rich as="h1" html={opening.title} />
      {opening.assignment && <Terms assignment={opening.assignment} titled />}
      {opening.openings.length > 1 && <Rounds opening={opening} />}
      {opening.background && <Rich as="div" class="background" html={opening.background} />}
      <Rich as="div" class="statement" html={opening.statement} />
      {opening.parts.map((part) => (
        <PartView key={part.id} opening={opening} part={part} landing={Number(attempt)} />
      ))}
      <Reflection opening={opening} />
      {opening.closed && <p class="aside">{t("class-closed")}</p>}
      {isLive && (opening.finished || opening.full) && <Ending opening={opening} />}
      {opening.figures.map((figure) => (
        <FigureView
          key={figure.id}
          figure={figure}
          recompute={(moved) => post("openings/{opening}/figures", { opening: id, ...moved })}
        />
      ))}
      {isLive && !opening.finished && opening.solutions_open && <GiveUp opening={opening} />}
    </article>
  );
}
