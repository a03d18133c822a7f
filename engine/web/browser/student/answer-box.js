import { latestOnly, post } from "../api.js";
import { form, submit } from "../controls.js";
import { h, rich } from "../dom.js";
import { t } from "../words.js";

/** @typedef {{kind: string, unit: string, options: string[], variables: string[]}} Box */
/** @typedef {{opening: number, part: string, move: string}} Place */

/** @param {Place} place */
const draftName = ({ opening, part, move }) => `draft ${opening} ${part} ${move}`;

/**
 * What was typed, and the key that makes sending it twice one attempt.
 * @param {Place} place
 * @param {string} [text] what is typed now
 * @returns {{text: string, key: string}}
 */
function draftOf(place, text) {
  const kept = JSON.parse(localStorage.getItem(draftName(place)) ?? "null");
  if (kept && (text ?? kept.text) === kept.text) return kept;
  const draft = { text: text ?? "", key: crypto.getRandomValues(new Uint32Array(3)).join("-") };
  if (text !== undefined) localStorage.setItem(draftName(place), JSON.stringify(draft));
  return draft;
}

export function forgetDrafts() {
  for (const name of Object.keys(localStorage)) if (name.startsWith("draft ")) localStorage.removeItem(name);
}

/**
 * Makes a move. Its draft is kept until the server has it, and after that too if it could not be read.
 * @param {Place} place
 * @param {string} [text]
 * @returns {Promise<import("../turn.js").Turn>}
 */
export async function makeMove(place, text = "") {
  const { key } = draftOf(place, text);
  const turn = await post(`openings/${place.opening}/moves`, {
    part: place.part,
    move: place.move,
    answer: text,
    key,
  });
  if (turn.verdict !== "invalid") localStorage.removeItem(draftName(place));
  return turn;
}

/**
 * @param {Box} box
 * @param {Place} place
 * @param {string} label
 */
function typedInput(box, place, label) {
  const id = `${place.move}-${place.part}`;
  const guide = t(`how-${box.kind}`, { variables: box.variables.join(", ") });
  const reading = h("p", { id: `${id}-reading`, class: "reading", "aria-live": "polite" }, guide);
  const input = h("input", {
    id,
    name: "answer",
    type: "text",
    value: draftOf(place).text,
    required: true,
    maxlength: 2000,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    "aria-describedby": `ask-${place.part} ${reading.id}`,
  });
  const preview = latestOnly(async () => {
    const answer = input.value;
    const read = answer.trim() && (await post(`openings/${place.opening}/reading`, { ...place, answer }));
    if (answer === input.value)
      reading.textContent = read ? (read.unreadable ?? t("read-as", { answer: read.read_as })) : guide;
  });
  let pause = 0;
  input.addEventListener("input", () => {
    draftOf(place, input.value);
    clearTimeout(pause);
    pause = setTimeout(() => input.isConnected && !input.form?.hasAttribute("aria-busy") && preview(), 350);
  });
  return [
    h("label", { for: id }, label),
    h(
      "div",
      { class: "entry" },
      input,
      box.unit && h("span", { class: "unit" }, box.unit),
      submit(t("check")),
    ),
    reading,
  ];
}

/**
 * @param {Box} box
 * @param {string} label
 */
function choiceInput(box, label) {
  const options = box.options.map((text, i) =>
    h(
      "label",
      { class: "option" },
      h("input", { type: "radio", name: "answer", value: i + 1, required: true }),
      rich("span", text),
    ),
  );
  return [h("fieldset", {}, h("legend", {}, label), options), submit(t("check"))];
}

/**
 * @param {Box} box
 * @param {Place} place
 * @param {string} label
 * @param {(turn: import("../turn.js").Turn) => Promise<void>} answered
 */
export function answerBox(box, place, label, answered) {
  return form(
    { class: `answer-box ${place.move}`, "data-part": place.part },
    async ({ answer }) => answered(await makeMove(place, answer)),
    box.kind === "choice" ? choiceInput(box, label) : typedInput(box, place, label),
  );
}
