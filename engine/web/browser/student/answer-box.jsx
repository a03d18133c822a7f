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

/** @typedef {{box: import("../types").Part["box"], place: import("./moves.js").Place, label: string, agreed?: () => Promise<boolean>}} Props */

const typingPause = 350;

/** @param {Props["box"]} box */
const howToType = ({ kind, variables, traits }) =>
  [kind, ...traits].map((what) => t(`how-${what}`, { variables: variables.join(", ") })).join(" ");

/**
 * How what is being typed would be read, after each pause.
 * @param {Props["place"]} place
 */
function useReading(place) {
  const [reading, setReading] = useState("");
  const pause = useRef(0);
  const latestOnly = useLatestOnly();
  const stop = () => clearTimeout(pause.current);
  useEffect(() => () => clearTimeout(pause.current), []);
  const read = async (/** @type {() => string} */ typed) => {
    const answer = typed();
    const reply = answer.trim() ? await post("openings/{opening}/reading", { ...place, answer }) : {};
    if (answer === typed())
      setReading(reply.read_as ? t("read-as", { answer: reply.read_as }) : (reply.unreadable ?? ""));
  };
  const follow = (/** @type {() => string} */ typed) => {
    stop();
    pause.current = setTimeout(() => latestOnly(() => read(typed)), typingPause);
  };
  return { reading, follow, stop, clear: () => setReading("") };
}

/** @param {Props} props */
function TypedAnswer({ box, place, label, agreed }) {
  const { reading, follow, stop, clear } = useReading(place);
  // What a line starts with; null while a grid stands in its place.
  const [line, setLine] = useState(box.shape.length > 0 ? null : "");
  const typedIn = (/** @type {FormData} */ data) =>
    line === null ? typedInGrid(data, box.shape) : String(data.get("answer"));
  const typed = (/** @type {Event} */ { target }) => {
    const { form } = /** @type {HTMLInputElement} */ (target);
    if (form) follow(() => typedIn(new FormData(form)));
  };
  const send = async (/** @type {unknown} */ _, /** @type {FormData} */ data) => {
    stop();
    if (agreed && !(await agreed())) return false;
    const { verdict } = await makeMove(place, typedIn(data));
    clear();
    // What could not be read stays, to be mended, and so does a grid, most of which may be right.
    return verdict !== "invalid" && line !== null;
  };
  const id = `${place.move}-${place.part}`;
  const describedBy = `ask-${place.part} ${id}-reading`;
  const keys = keysFor(box);
  return (
    <Form class={`answer-box ${place.move}`} draft={`answer ${place.opening} ${id}`} send={send}>
      <label for={id}>{label}</label>
      <div class="entry" onInput={typed}>
        {line === null ? (
          <Grid shape={box.shape} id={id} describedBy={describedBy} pasteWhole={setLine} />
        ) : (
          <input
            id={id}
            name="answer"
            type="text"
            defaultValue={line}
            required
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
      {keys.length > 0 && <MathsKeys keys={keys} />}
      <p id={`${id}-reading`} class="reading" aria-live="polite">
        {reading || (line === null ? t("how-grid") : howToType(box))}
      </p>
      {box.shape.length > 0 && (
        <Action
          label={t(line === null ? "use-line" : "use-grid")}
          look="link"
          run={() => setLine(line === null ? "" : null)}
        />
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
    return (!agreed || (await agreed())) && makeMove(place, ticks ? picks : picks[0]);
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
