import { post } from "../api.js";
import { Field, Fold, Submit } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Action, Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { TurnView } from "../turn.jsx";
import { percent, short, t } from "../words.js";
import { AnswerBox } from "./answer-box.jsx";
import { makeMove } from "./moves.js";

/** @typedef {{opening: import("../types").Opening, part: import("../types").Part}} Props */

/** @param {{attempt: number, draft: string}} props */
const AskTeacher = ({ attempt, draft }) => (
  <Fold summary={t("ask-teacher")}>
    <Form
      draft={draft}
      send={({ text }) => post("attempts/{attempt}/dispute", { attempt, text }).then(redraw)}
    >
      <Field label={t("your-working")}>
        <textarea name="text" required maxLength={5000} rows={3} />
      </Field>
      <Submit>{t("send")}</Submit>
    </Form>
  </Fold>
);

/** @param {Props} props */
function Moves({ opening, part }) {
  const place = (/** @type {string} */ move) => ({ opening: opening.id, part: part.id, move });
  const isChoice = part.box.kind === "choice";
  const canHelp = opening.step_help && (!isChoice || part.turns.length > 0);
  const helpCosts = canHelp && part.for_credit && !part.guided && opening.guided_credit < 1;
  const skipWarning = t(opening.assignment && isChoice ? "confirm-skip-choice" : "confirm-skip");
  const skip = async () => (await ask(skipWarning)) && makeMove(place("skip"));
  const limit = part.attempts_left !== undefined && t("attempts-left", { count: part.attempts_left });
  const terms = [
    !part.for_credit ? t("no-credit") : isChoice ? t("first-pick") : limit,
    helpCosts && t("help-costs", { share: percent(opening.guided_credit) }),
  ];
  // A pick for one smaller question must not stand for the next.
  const helps = part.turns.filter(({ move }) => move === "help").length;
  return (
    <>
      {part.waiting && (
        <AnswerBox key={helps} box={part.waiting} place={place("step")} label={t("smaller-question")} />
      )}
      <AnswerBox
        key="answer"
        box={part.box}
        place={place("answer")}
        label={t(part.waiting ? "or-the-part" : "your-answer")}
      />
      <p class="row">
        {canHelp && (
          <Action
            label={t(part.waiting ? "show-step" : "stuck")}
            key="help"
            look="quiet"
            run={() => makeMove(place("help"))}
          />
        )}
        {!part.skipped && !part.solved && <Action label={t("move-on")} look="quiet" run={skip} />}
        <small>{terms.filter(Boolean).join(" ")}</small>
      </p>
    </>
  );
}

/** @param {Props} props */
export function PartView({ opening, part }) {
  const lastMiss = part.turns.findLast((turn) => turn.move === "answer" && turn.verdict !== "correct");
  // The draft is the part's, so that a half-typed question follows its form to a later answer.
  const draft = `question ${opening.id} ${part.id}`;
  return (
    <section class="part" id={`part-${part.id}`}>
      <header>
        <h2>{t("part-of", { number: opening.parts.indexOf(part) + 1, total: opening.part_count })}</h2>
        <span class={part.solved ? "points won" : "points"}>
          {t("points", { points: short(part.points), possible: short(part.possible) })}
        </span>
      </header>
      <Rich as="div" class="ask" id={`ask-${part.id}`} html={part.ask} />
      {part.turns.length > 0 && (
        <ol class="turns">
          {part.turns.map((turn) => (
            <TurnView key={turn.id} turn={turn}>
              {turn === lastMiss && <AskTeacher attempt={turn.id} draft={draft} />}
            </TurnView>
          ))}
        </ol>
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
