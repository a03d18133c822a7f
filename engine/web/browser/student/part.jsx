import { post } from "../api.js";
import { Field, Fold, Submit } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Action, Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { HandScoreNote, TurnView } from "../turn.jsx";
import { short, t } from "../words.js";
import { AnswerBox, readingOf } from "./answer-box.jsx";
import { Denial, openDenial } from "./denial.jsx";
import { makeMove } from "./moves.js";
import { weighted } from "./points.js";
import { newWorking } from "./sheet.jsx";

/** @typedef {{opening: import("../types").Opening, part: import("../types").Part}} Props */

/** @param {{attempt: number}} props */
const AskTeacher = ({ attempt }) => (
  <Fold summary={t("ask-teacher")}>
    <Form
      draft={`question ${attempt}`}
      send={({ text }) => post("attempts/{attempt}/dispute", { attempt, text }).then(redraw)}
    >
      <Field label={t("your-working")}>
        <textarea name="text" required maxLength={5000} rows={3} />
      </Field>
      <Submit>{t("send")}</Submit>
    </Form>
  </Fold>
);

/** @param {Props["part"]} part */
const helpCosts = ({ worth, worth_after_help, points }) => worth > Math.max(worth_after_help, points);

/** @param {Props["part"]} part */
const afterHelp = (part) => ({ points: short(part.worth_after_help), worth: short(part.worth) });

/**
 * What is at stake in the next move.
 * @param {Props} props
 */
function stakes({ opening, part }) {
  const mayFall = opening.last_counts && part.for_credit && part.points > 0 && !opening.assignment?.late;
  if (part.worth <= part.points && !mayFall) return t("no-credit");
  const notes = [
    part.worth < part.possible && t("worth-now", { points: short(part.worth) }),
    part.may_restore && t("may-restore"),
    mayFall && t("last-counts"),
    part.box.options.length > 0
      ? t("first-pick")
      : part.attempts_left !== undefined && t("attempts-left", { count: part.attempts_left }),
    part.more_help && helpCosts(part) && t("help-costs", afterHelp(part)),
  ];
  return notes.filter(Boolean).join(" ");
}

/** @param {Props} props */
function Moves({ opening, part }) {
  const place = (/** @type {string} */ move) => ({ opening: opening.id, part: part.id, move });
  const skipWarning = t(
    opening.assignment && part.box.options.length > 0 ? "confirm-skip-choice" : "confirm-skip",
  );
  const skip = async () => (await ask(skipWarning)) && makeMove(place("skip"));
  const helpWarning = [t("confirm-help", afterHelp(part)), part.restorable && t("help-restorable")]
    .filter(Boolean)
    .join("\n\n");
  const agreed = async () => !helpCosts(part) || ask(helpWarning);
  const help = async () => (await agreed()) && makeMove(place("help"), "", newWorking(part));
  /** @type {(move: string, box: Props["part"]["box"]) => (typed: import("./answer-box.jsx").Typed) => Promise<boolean>} */
  const sender = (move, box) => async (typed) => {
    const hasWorking = typed.working.length > 0;
    const isHelp = move === "step" || (hasWorking && (await readingOf(place(move), typed)).counts_as_help);
    if (isHelp && !(await agreed())) return false;
    const { verdict } = await makeMove(place(move), typed.answer, typed.working);
    // What could not be read stays, to be mended, and so do a grid, working and prose, most of which may be right.
    return (
      verdict === "correct" ||
      ((verdict === "incorrect" || verdict === "follow-through") && box.shape.length === 0 && !hasWorking)
    );
  };
  // A pick for one smaller question must not stand for the next.
  const helps = part.turns.filter(({ move }) => move === "help").length;
  return (
    <>
      {part.waiting && (
        <AnswerBox
          key={helps}
          box={part.waiting}
          place={place("step")}
          label={t("smaller-question")}
          send={sender("step", part.waiting)}
        />
      )}
      <AnswerBox
        key="answer"
        box={part.box}
        place={place("answer")}
        label={t(part.waiting ? "or-the-part" : "your-answer")}
        send={sender("answer", part.box)}
        invitesReply={part.invites_reply && !openDenial(part)}
      />
      <p class="row">
        {part.more_help && (
          <Action label={t(part.waiting ? "show-step" : "stuck")} key="help" look="quiet" run={help} />
        )}
        {!part.skipped && !part.solved && !part.pending && (
          <Action label={t("move-on")} look="quiet" run={skip} />
        )}
        <small>{stakes({ opening, part })}</small>
      </p>
    </>
  );
}

/**
 * Why the part's points are what they are.
 * @param {{part: Props["part"]}} props
 */
function Reasons({ part: { points, points_here, by_hand, losses, turns } }) {
  if (by_hand && turns.length > 0)
    return !turns.some(({ override }) => override) && <HandScoreNote override={by_hand} />;
  // Those of an earlier round stay with it.
  const reasons = turns.some(({ verdict }) => verdict) ? losses.map((loss) => t(`loss-${loss}`)) : [];
  if (points > points_here) reasons.unshift(t("kept-points", { points: short(points) }));
  return reasons.length > 0 && <p class="note reasons">{reasons.join(" ")}</p>;
}

/** @param {Props & {landing: number}} props `landing` is the attempt that a link leads to */
export function PartView({ opening, part, landing }) {
  const points = part.by_hand && part.turns.length > 0 ? part.points : part.points_here;
  return (
    <section class="part" id={`part-${part.id}`}>
      <header>
        <h2>{t("part-of", { number: opening.parts.indexOf(part) + 1, total: opening.part_count })}</h2>
        {!opening.is_check && (
          <span class={part.solved ? "points won" : "points"}>
            {part.pending
              ? t("state-pending")
              : t("points", {
                  points: short(weighted(opening, points)),
                  possible: short(weighted(opening, part.possible)),
                })}
          </span>
        )}
      </header>
      <Reasons part={part} />
      <Rich as="div" class="ask" id={`ask-${part.id}`} html={part.ask} />
      {part.turns.length > 0 && (
        <ol class="turns">
          {part.turns.map((turn) => (
            <TurnView
              key={turn.id}
              turn={turn}
              landing={turn.id === landing}
              isFinal={Boolean(opening.release)}
            >
              {!opening.release && <Denial opening={opening} part={part} turn={turn} />}
              {turn.verdict && <AskTeacher attempt={turn.id} />}
            </TurnView>
          ))}
        </ol>
      )}
      {part.diagnosis && (
        <p>
          <b>{t("what-went-wrong")}</b> <Rich html={part.diagnosis.join("; ")} />
        </p>
      )}
      {part.answerable && <Moves opening={opening} part={part} />}
      {part.solution && (
        <div class="solution">
          <h3>
            {t("solution")}: <Rich html={part.solution.answer} />
          </h3>
          <Rich as="div" html={part.solution.working} />
        </div>
      )}
    </section>
  );
}
