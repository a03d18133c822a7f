import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api.js";
import { Submit, verbatim } from "../controls.jsx";
import { Form } from "../form.jsx";
import { useLatestOnly } from "../latest-only.js";
import { Rich, spoken } from "../rich.jsx";
import { t } from "../words.js";
import { makeMove } from "./moves.js";

/** @typedef {{box: import("../types").Part["box"], place: import("./moves.js").Place, label: string, agreed?: () => Promise<boolean>}} Props */

const typingPause = 350;

/** @param {Props} props */
function TypedAnswer({ box, place, label, agreed }) {
  const [reading, setReading] = useState("");
  const pause = useRef(0);
  const latestOnly = useLatestOnly();
  useEffect(() => () => clearTimeout(pause.current), []);
  const read = async (/** @type {HTMLInputElement} */ input) => {
    const answer = input.value;
    const reply = answer.trim() ? await post("openings/{opening}/reading", { ...place, answer }) : {};
    if (answer === input.value)
      setReading(reply.read_as ? t("read-as", { answer: reply.read_as }) : (reply.unreadable ?? ""));
  };
  const typed = (/** @type {HTMLInputElement} */ input) => {
    clearTimeout(pause.current);
    pause.current = setTimeout(() => latestOnly(() => read(input)), typingPause);
  };
  const send = async (/** @type {import("../types").Values} */ { answer }) => {
    clearTimeout(pause.current);
    if (agreed && !(await agreed())) return false;
    const { verdict } = await makeMove(place, answer);
    setReading("");
    // What could not be read stays, to be mended.
    return verdict !== "invalid";
  };
  const id = `${place.move}-${place.part}`;
  return (
    <Form class={`answer-box ${place.move}`} draft={`answer ${place.opening} ${id}`} send={send}>
      <label for={id}>{label}</label>
      <div class="entry">
        <input
          id={id}
          name="answer"
          type="text"
          required
          maxLength={2000}
          autocomplete="off"
          {...verbatim}
          enterkeyhint="send"
          aria-describedby={`ask-${place.part} ${id}-reading`}
          onInput={(event) => typed(event.currentTarget)}
        />
        {box.unit && <span class="unit">{box.unit}</span>}
        <Submit>{t("check")}</Submit>
      </div>
      <p id={`${id}-reading`} class="reading" aria-live="polite">
        {reading || t(`how-${box.kind}`, { variables: box.variables.join(", ") })}
      </p>
    </Form>
  );
}

/** @param {Props} props */
const Choice = ({ box, place, label, agreed }) => (
  <Form
    class={`answer-box ${place.move}`}
    send={async ({ answer }) => (!agreed || (await agreed())) && makeMove(place, answer)}
  >
    <fieldset>
      <legend>{label}</legend>
      {box.options.map((text, i) => (
        <label class="option">
          <input type="radio" name="answer" value={i + 1} aria-label={spoken(text)} required />
          <Rich html={text} />
        </label>
      ))}
    </fieldset>
    <Submit>{t("check")}</Submit>
  </Form>
);

/** @param {Props} props */
export const AnswerBox = (props) =>
  props.box.kind === "choice" ? <Choice {...props} /> : <TypedAnswer {...props} />;
