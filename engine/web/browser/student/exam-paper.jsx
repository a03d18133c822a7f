import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api.js";
import { Tick } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { FigureView } from "../figure.jsx";
import { Action } from "../form.jsx";
import { redraw } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { onAClock, short, t } from "../words.js";
import { AnswerBox } from "./answer-box.jsx";
import { useExamClock } from "./exam-clock.js";
import { weighted } from "./points.js";
import { blank, isSame } from "./script.js";

/** @import {Opening, Part} from "../types" */
/** @import {Typed} from "./answer-box.jsx" */
/** @import {Box, Entry, Script} from "./script.js" */
/** @typedef {{box: Box, part: Part, number: string, points: number}} Question */

/** From here on each key is sent at once. */
const lastSeconds = 8;

/** @param {Box} box */
const idOf = ({ opening, part }) => `${opening}-${part}`;

/** @param {Entry} entry */
function stateOf({ typed, finished, unreadable, refusal }) {
  if (refusal) return "refused";
  if (!isSame(finished, blank) && !isSame(typed, finished)) return "half-typed";
  return isSame(typed, blank) ? "unanswered" : unreadable ? "unreadable" : "answered";
}

/** @param {{question: Question, script: Script, isUrgent: boolean}} props */
function PaperPart({ question: { box, part, number, points }, script, isUrgent }) {
  const entry = script.entry(box);
  const state = stateOf(entry);
  const isBeingTyped = useRef(false);
  const type = (/** @type {Typed} */ typed) => {
    isBeingTyped.current = true;
    script.type(box, typed, isUrgent);
  };
  const send = async (/** @type {Typed} */ typed) => {
    isBeingTyped.current = false;
    script.finish(box, typed);
    return false;
  };
  // Going on to something else finishes an answer. A call or a locked screen does not.
  const leave = (/** @type {FocusEvent} */ { currentTarget, relatedTarget }) => {
    const stays =
      relatedTarget instanceof Node && /** @type {Node} */ (currentTarget).contains(relatedTarget);
    if (isBeingTyped.current && !stays && document.hasFocus()) send(entry.typed);
  };
  return (
    <section class="part" id={`part-${idOf(box)}`} tabIndex={-1}>
      <header>
        <h3>{number}</h3>
        <span class="points">{t("weight", { count: Number(short(points)) })}</span>
      </header>
      <Rich as="div" class="ask" id={`ask-${idOf(box)}`} html={part.ask} />
      <Rich as="div" class="note" html={part.paper?.demands ?? ""} />
      <div onBlurCapture={leave}>
        <AnswerBox
          key={entry.edition}
          box={part.box}
          place={{ ...box, move: "answer" }}
          label={t("your-answer")}
          send={send}
          paper={{ typed: entry.typed, type }}
        />
      </div>
      <p class={`part-state ${state}`} role="status">
        {entry.refusal ??
          (["unreadable", "half-typed"].includes(state) &&
            t(`${state}-help`, {
              answer: [entry.finished.answer].flat().join(", ") || entry.finished.working.at(-1) || "",
            }))}
      </p>
      <div class="row">
        <Tick
          label={t("flag")}
          checked={entry.flagged}
          onChange={({ currentTarget }) => script.flag(box, currentTarget.checked)}
        />
        {part.box.options.length > 0 && state !== "unanswered" && (
          <Action label={t("clear-pick")} look="link" run={() => script.replace(box, blank)} />
        )}
      </div>
    </section>
  );
}

/** @param {{questions: Question[], script: Script}} props */
function Overview({ questions, script }) {
  const show = (/** @type {Box} */ box, /** @type {HTMLElement} */ button) => {
    button.closest("details")?.removeAttribute("open");
    document.getElementById(`part-${idOf(box)}`)?.focus({ preventScroll: true });
    document.getElementById(`part-${idOf(box)}`)?.scrollIntoView();
  };
  return (
    <ul class="overview">
      {questions.map(({ box, number }) => (
        <li>
          <button
            type="button"
            class={`quiet ${stateOf(script.entry(box))}`}
            onClick={({ currentTarget }) => show(box, currentTarget)}
          >
            <b>{number}</b> {t(`box-${stateOf(script.entry(box))}`)}
            {script.entry(box).flagged && ` ⚑ ${t("flagged")}`}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** @param {{sitting: import("./exam.jsx").Sitting, openings: Opening[], script: Script, askedAt: number}} props */
export function ExamPaper({ sitting, openings, script, askedAt }) {
  const [, setChanges] = useState(0);
  script.changed = () => setChanges((count) => count + 1);
  const left = useExamClock(sitting, askedAt);
  const isUrgent = left !== null && left <= lastSeconds;
  useEffect(() => void (isUrgent && script.flush()), [isUrgent, script]);
  useEffect(() => {
    const flush = () => script.flush();
    document.addEventListener("visibilitychange", flush);
    return () => document.removeEventListener("visibilitychange", flush);
  }, [script]);
  const problems = openings.map((opening, i) =>
    opening.parts.map((part, j) => ({
      box: { opening: opening.id, part: part.id },
      part,
      number: opening.parts.length > 1 ? `${i + 1}.${j + 1}` : String(i + 1),
      points: weighted(opening, part.possible),
    })),
  );
  const questions = problems.flat();
  const numbersWhere = (/** @type {(entry: Entry) => boolean} */ holds) =>
    questions.filter(({ box }) => holds(script.entry(box))).map(({ number }) => number);
  const isSaved = script.unsent.length === 0 && numbersWhere(({ refusal }) => Boolean(refusal)).length === 0;
  const isSaving = script.unsent.length > 0 && !script.trouble;
  const isChanging = numbersWhere((entry) => stateOf(entry) === "half-typed").length > 0;
  const saving = isSaving ? "saving" : !isSaved ? "not-saved" : isChanging ? "box-half-typed" : "all-saved";
  const handIn = async () => {
    await script.flush();
    if (script.unsent.length > 0) throw new Error(script.trouble || t("saving"));
    const editions = () => questions.map(({ box }) => script.entry(box).edition);
    const before = editions();
    await redraw();
    const changed = questions.filter((_, i) => editions()[i] !== before[i]).map(({ number }) => number);
    if (changed.length > 0) throw new Error(t("changed-elsewhere", { numbers: changed.join(", ") }));
    const doubts = ["unanswered", "unreadable", "half-typed", "refused"].map((state) => [
      t(`box-${state}`),
      numbersWhere((entry) => stateOf(entry) === state).join(", "),
    ]);
    const lines = [...doubts, [t("flagged"), numbersWhere(({ flagged }) => flagged).join(", ")]].filter(
      ([, numbers]) => numbers,
    );
    if (await ask([t("confirm-hand-in"), ...lines.map((line) => line.join(": "))].join("\n\n")))
      await post("exams/{assignment}/hand-in", { assignment: sitting.id }).then(redraw);
  };
  return (
    <>
      <details class="exam-bar">
        <summary>
          {left !== null && (
            <b role="timer" class={left < 60 ? "overdue" : ""}>
              {onAClock(left)}
            </b>
          )}
          <span class={["all-saved", "saving"].includes(saving) ? "saving" : "saving overdue"}>
            {t(saving)}
          </span>
          <u>
            {t("answered-of", {
              count: questions.length - numbersWhere(({ typed }) => isSame(typed, blank)).length,
              total: questions.length,
            })}
          </u>
        </summary>
        <Overview questions={questions} script={script} />
      </details>
      <p class="unseen" role="alert">
        {script.trouble && t("not-saved")}
      </p>
      {openings.map((opening, i) => (
        <section key={opening.id} class="exam-problem">
          <Rich as="h2" html={`${i + 1}. ${opening.title}`} />
          {opening.background && <Rich as="div" class="background" html={opening.background} />}
          <Rich as="div" class="statement" html={opening.statement} />
          {opening.figures.map((figure) => (
            <FigureView
              key={figure.id}
              figure={figure}
              recompute={(moved) => post("openings/{opening}/figures", { opening: opening.id, ...moved })}
            />
          ))}
          {opening.figures.length > 0 && <p class="note">{t("figures-stay")}</p>}
          {problems[i].map((question) => (
            <PaperPart key={question.part.id} {...{ question, script, isUrgent }} />
          ))}
        </section>
      ))}
      <section class="card">
        <Overview questions={questions} script={script} />
        <Action label={t("hand-in")} look="primary" run={handIn} />
      </section>
    </>
  );
}
