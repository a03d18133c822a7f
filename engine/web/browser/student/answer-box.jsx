import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api.js";
import { Submit, verbatim } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { useLatestOnly } from "../latest-only.js";
import { Rich, spoken } from "../rich.jsx";
import { t } from "../words.js";
import { cellsIn, gap, Grid, typedInGrid } from "./grid.jsx";
import { keysFor, MathsKeys } from "./maths-keys.jsx";
import { linesIn, Sheet } from "./sheet.jsx";

/**
 * @typedef {object} Props
 * @property {import("../types").Part["box"]} box
 * @property {import("./moves.js").Place} place
 * @property {string} label
 * @property {(typed: Typed) => Promise<boolean>} send resolves to whether the box may be cleared
 * @property {OnPaper} [paper] in an exam
 * @property {boolean} [invitesReply] the tutor has asked something about a wrong answer
 */
/** @typedef {{answer: string | string[], working: string[]}} Typed */
/** @typedef {{typed: Typed, type: (typed: Typed) => void}} OnPaper what the box starts with, and who keeps each change */

const typingPause = 350;

/** @param {Props["box"]} box */
const howToType = ({ kind, variables, traits }) =>
  (kind === "number" && traits.includes("worked-out") ? traits : [kind, ...traits])
    .map((what) => t(`how-${what}`, { variables: variables.join(", ") }))
    .join(" ");

/** @type {(place: Props["place"], typed: Typed) => Promise<import("replies").Replies["POST openings/{opening}/reading"]>} */
export const readingOf = (place, typed) => post("openings/{opening}/reading", { ...place, ...typed });

/**
 * How what is being typed would be read, after each pause.
 * @param {Props["place"]} place
 */
function useReading(place) {
  const nothing = { words: "", prose: "", lines: /** @type {string[]} */ ([]) };
  const [reading, setReading] = useState(nothing);
  const pause = useRef(0);
  const latestOnly = useLatestOnly();
  const stop = () => clearTimeout(pause.current);
  useEffect(() => () => clearTimeout(pause.current), []);
  const read = async (/** @type {() => Typed} */ typed) => {
    const sent = typed();
    const reply = String(sent.answer).trim() || sent.working.length > 0 ? await readingOf(place, sent) : {};
    const words = reply.read_as ? t("read-as", { answer: reply.read_as }) : (reply.unreadable ?? "");
    if (JSON.stringify(sent) === JSON.stringify(typed()))
      setReading({ words, prose: reply.prose ?? "", lines: reply.lines ?? [] });
  };
  const follow = (/** @type {() => Typed} */ typed) => {
    stop();
    pause.current = setTimeout(() => latestOnly(() => read(typed)), typingPause);
  };
  return { reading, follow, stop, clear: () => setReading(nothing) };
}

/** @param {Props} props */
function TypedAnswer({ box, place, label, send, paper, invitesReply }) {
  const { reading, follow, stop, clear } = useReading(place);
  const [first] = useState(paper?.typed ?? { answer: "", working: [] });
  const cells = cellsIn(String(first.answer), box.shape);
  // What a line starts with; null while a grid stands in its place.
  const [line, setLine] = useState(cells ? null : String(first.answer));
  const [lines, setLines] = useState(first.working);
  const typedIn = (/** @type {FormData} */ data) => ({
    answer: line === null ? typedInGrid(data, box.shape) : String(data.get("answer") ?? ""),
    working: linesIn(data.get("working")),
  });
  const readable = (/** @type {Typed} */ typed) =>
    line === null && typed.answer.includes(gap) ? { ...typed, answer: "" } : typed;
  const notice = (/** @type {HTMLFormElement} */ form) => {
    const typed = typedIn(new FormData(form));
    setLines(typed.working);
    paper?.type(typed);
    follow(() => readable(typedIn(new FormData(form))));
  };
  const submit = async (/** @type {unknown} */ _, /** @type {FormData} */ data) => {
    if (!paper) stop();
    const isDone = await send(typedIn(data));
    if (!paper) clear();
    return isDone;
  };
  const button = <Submit>{t(paper ? "save-answer" : box.kind === "written" ? "send" : "check")}</Submit>;
  const part = paper ? `${place.opening}-${place.part}` : place.part;
  const id = `${place.move}-${part}`;
  const describedBy = `ask-${part} ${id}-reading`;
  const isProse = box.kind === "written";
  const keys = isProse ? [] : keysFor(box);
  const derives = box.kind === "working";
  const sheet = (
    <Sheet
      id={derives ? id : `${id}-working`}
      label={t("your-lines")}
      describedBy={describedBy}
      first={first.working}
      typed={lines}
      read={reading.lines}
    />
  );
  return (
    <Form
      class={`answer-box ${place.move}`}
      draft={paper ? undefined : `answer ${place.opening} ${id}`}
      send={submit}
      notice={notice}
    >
      <label for={id}>{derives ? t("your-lines") : label}</label>
      {box.start && <Rich as="div" class="start" html={box.start} />}
      {derives ? (
        sheet
      ) : isProse ? (
        <textarea
          id={id}
          name="answer"
          rows={5}
          maxLength={5000}
          defaultValue={line ?? ""}
          required={!paper}
          aria-describedby={describedBy}
        />
      ) : (
        <div class="entry">
          {line === null ? (
            <Grid
              cells={cells ?? cellsIn("", box.shape) ?? []}
              required={!paper}
              id={id}
              describedBy={describedBy}
              pasteWhole={setLine}
            />
          ) : (
            <input
              id={id}
              name="answer"
              type="text"
              defaultValue={line}
              required={lines.length === 0 && !paper}
              maxLength={2000}
              autocomplete="off"
              {...verbatim}
              enterkeyhint="send"
              aria-describedby={describedBy}
            />
          )}
          {box.unit && <span class="unit">{box.unit}</span>}
          {button}
        </div>
      )}
      {keys.length > 0 && <MathsKeys keys={keys} />}
      <p id={`${id}-reading`} class="reading" aria-live="polite">
        {reading.words || (line === null ? t("how-grid") : howToType(box))}
      </p>
      {reading.prose.includes("<x-math") && <Rich as="div" class="glance" html={reading.prose} />}
      {(derives || isProse) && <p>{button}</p>}
      {box.shape.length > 0 && (
        <Action
          label={t(line === null ? "use-line" : "use-grid")}
          look="link"
          run={() => setLine(line === null ? "" : null)}
        />
      )}
      {!derives && !isProse && place.move === "answer" && box.kind !== "text" && (
        <details open={invitesReply || lines.length > 0 || box.traits.includes("required")}>
          <summary>{t(invitesReply ? "reply-or-working" : "show-working")}</summary>
          {sheet}
          <button class="plain">{t(paper ? "save-answer" : "check-working")}</button>
        </details>
      )}
    </Form>
  );
}

/** @param {Props} props */
function Choice({ box, place, label, send, paper }) {
  const ticks = box.kind === "several";
  const pickedIn = (/** @type {FormData} */ data) => {
    const picks = data.getAll("answer").map(String);
    return { answer: ticks ? picks : (picks[0] ?? ""), working: [] };
  };
  const submit = (/** @type {unknown} */ _, /** @type {FormData} */ data) => {
    if (!data.has("answer")) throw new Error(t("tick-one"));
    return send(pickedIn(data));
  };
  // On paper a pick is never half made.
  const notice = (/** @type {HTMLFormElement} */ form) => paper && send(pickedIn(new FormData(form)));
  return (
    <Form class={`answer-box ${place.move}`} send={submit} notice={notice}>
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
              defaultChecked={[paper?.typed.answer].flat().includes(String(i + 1))}
            />
            <Rich html={text} />
          </label>
        ))}
      </fieldset>
      {!paper && <Submit>{t("check")}</Submit>}
    </Form>
  );
}

/** @param {Props} props */
export const AnswerBox = (props) =>
  props.box.options.length > 0 ? <Choice {...props} /> : <TypedAnswer {...props} />;
