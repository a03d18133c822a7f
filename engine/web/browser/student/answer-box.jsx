import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api.js";
import { Submit, verbatim } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { useLatestOnly } from "../latest-only.js";
import { Rich, spoken } from "../rich.jsx";
import { t } from "../words.js";
import { Grid, typedInGrid } from "./grid.jsx";
import { keysFor, MathsKeys } from "./maths-keys.jsx";
import { makeMove } from "./moves.js";
import { linesIn, Sheet } from "./sheet.jsx";

/**
 * @typedef {object} Props
 * @property {import("../types").Part["box"]} box
 * @property {import("./moves.js").Place} place
 * @property {string} label
 * @property {() => Promise<boolean>} agreed asks before a move that counts as help
 * @property {boolean} [invitesReply] the tutor has asked something about a wrong answer
 */
/** @typedef {{answer: string, working: string[]}} Typed */

const typingPause = 350;

/** @param {Props["box"]} box */
const howToType = ({ kind, variables, traits }) =>
  [kind, ...traits].map((what) => t(`how-${what}`, { variables: variables.join(", ") })).join(" ");

/** @type {(place: Props["place"], typed: Typed) => Promise<import("replies").Replies["POST openings/{opening}/reading"]>} */
const readingOf = (place, typed) => post("openings/{opening}/reading", { ...place, ...typed });

/**
 * How what is being typed would be read, after each pause.
 * @param {Props["place"]} place
 */
function useReading(place) {
  const nothing = { words: "", lines: /** @type {string[]} */ ([]) };
  const [reading, setReading] = useState(nothing);
  const pause = useRef(0);
  const latestOnly = useLatestOnly();
  const stop = () => clearTimeout(pause.current);
  useEffect(() => () => clearTimeout(pause.current), []);
  const read = async (/** @type {() => Typed} */ typed) => {
    const sent = typed();
    const reply = sent.answer.trim() || sent.working.length > 0 ? await readingOf(place, sent) : {};
    const words = reply.read_as ? t("read-as", { answer: reply.read_as }) : (reply.unreadable ?? "");
    if (JSON.stringify(sent) === JSON.stringify(typed())) setReading({ words, lines: reply.lines ?? [] });
  };
  const follow = (/** @type {() => Typed} */ typed) => {
    stop();
    pause.current = setTimeout(() => latestOnly(() => read(typed)), typingPause);
  };
  return { reading, follow, stop, clear: () => setReading(nothing) };
}

/** @param {Props} props */
function TypedAnswer({ box, place, label, agreed, invitesReply }) {
  const { reading, follow, stop, clear } = useReading(place);
  // What a line starts with; null while a grid stands in its place.
  const [line, setLine] = useState(box.shape.length > 0 ? null : "");
  const [lines, setLines] = useState(/** @type {string[]} */ ([]));
  const typedIn = (/** @type {FormData} */ data) => ({
    answer: line === null ? typedInGrid(data, box.shape) : String(data.get("answer") ?? ""),
    working: linesIn(data.get("working")),
  });
  const notice = (/** @type {HTMLFormElement} */ form) => {
    setLines(typedIn(new FormData(form)).working);
    follow(() => typedIn(new FormData(form)));
  };
  const send = async (/** @type {unknown} */ _, /** @type {FormData} */ data) => {
    stop();
    const typed = typedIn(data);
    const hasWorking = typed.working.length > 0;
    const isHelp = place.move === "step" || (hasWorking && (await readingOf(place, typed)).counts_as_help);
    if (isHelp && !(await agreed())) return false;
    const { verdict } = await makeMove(place, typed.answer, typed.working);
    clear();
    // What could not be read stays, to be mended, and so do a grid and working, most of which may be right.
    return verdict === "correct" || (verdict !== "invalid" && line !== null && !hasWorking);
  };
  const id = `${place.move}-${place.part}`;
  const describedBy = `ask-${place.part} ${id}-reading`;
  const keys = keysFor(box);
  const derives = box.kind === "working";
  const sheet = (
    <Sheet
      id={derives ? id : `${id}-working`}
      label={t("your-lines")}
      describedBy={describedBy}
      typed={lines}
      read={reading.lines}
    />
  );
  return (
    <Form
      class={`answer-box ${place.move}`}
      draft={`answer ${place.opening} ${id}`}
      send={send}
      notice={notice}
    >
      <label for={id}>{derives ? t("your-lines") : label}</label>
      {box.start && <Rich as="div" class="start" html={box.start} />}
      {derives ? (
        sheet
      ) : (
        <div class="entry">
          {line === null ? (
            <Grid shape={box.shape} id={id} describedBy={describedBy} pasteWhole={setLine} />
          ) : (
            <input
              id={id}
              name="answer"
              type="text"
              defaultValue={line}
              required={lines.length === 0}
              maxLength={2000}
              autocomplete="off"
              {...verbatim}
              enterkeyhint="send"
              aria-describedby={describedBy}
            />
          )}
          {box.unit && <span class="unit">{box.unit}</span>}
          <Submit>{t("check")}</Submit>
        </div>
      )}
      {keys.length > 0 && <MathsKeys keys={keys} />}
      <p id={`${id}-reading`} class="reading" aria-live="polite">
        {reading.words || (line === null ? t("how-grid") : howToType(box))}
      </p>
      {derives && (
        <p>
          <Submit>{t("check")}</Submit>
        </p>
      )}
      {box.shape.length > 0 && (
        <Action
          label={t(line === null ? "use-line" : "use-grid")}
          look="link"
          run={() => setLine(line === null ? "" : null)}
        />
      )}
      {!derives && place.move === "answer" && box.kind !== "text" && (
        <details open={invitesReply || lines.length > 0 || box.traits.includes("required")}>
          <summary>{t(invitesReply ? "reply-or-working" : "show-working")}</summary>
          {sheet}
          <button class="plain">{t("check-working")}</button>
        </details>
      )}
    </Form>
  );
}

/** @param {Props} props */
function Choice({ box, place, label, agreed }) {
  const ticks = box.kind === "several";
  const send = async (/** @type {unknown} */ _, /** @type {FormData} */ data) => {
    const picks = data.getAll("answer").map(String);
    if (picks.length === 0) throw new Error(t("tick-one"));
    return (place.move !== "step" || (await agreed())) && makeMove(place, ticks ? picks : picks[0]);
  };
  return (
    <Form class={`answer-box ${place.move}`} send={send}>
      <fieldset>
        <legend>{ticks ? t("tick-all") : label}</legend>
        {box.options.map((text, i) => (
          <label class="option">
            <input
              type={ticks ? "checkbox" : "radio"}
              name="answer"
              value={i + 1}
              aria-label={spoken(text)}
              required={!ticks}
            />
            <Rich html={text} />
          </label>
        ))}
      </fieldset>
      <Submit>{t("check")}</Submit>
    </Form>
  );
}

/** @param {Props} props */
export const AnswerBox = (props) =>
  props.box.options.length > 0 ? <Choice {...props} /> : <TypedAnswer {...props} />;
