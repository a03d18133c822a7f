import { h, rich } from "./dom.js";
import { percent, t } from "./words.js";

/**
 * @typedef {object} Turn
 * @property {number} id
 * @property {string} move
 * @property {string} said
 * @property {string} feedback
 * @property {string} [verdict]
 * @property {string} [read_as]
 * @property {boolean} [repeated]
 * @property {{score: number, by: string, reason: string}} [override]
 * @property {{id: number, text: string, reply: string}[]} [disputes]
 */

/**
 * What the student did, with what they were told right under it.
 * @param {Turn} turn
 * @param {import("./dom.js").Child[]} extras
 */
export function turnView(turn, ...extras) {
  const said = turn.verdict
    ? rich("span", turn.said, { class: "typed" })
    : h("em", {}, t(`move-${turn.move}`));
  const bare = (/** @type {string} */ text) => text.replace(/\s/g, "");
  const reread = turn.read_as && bare(turn.read_as) !== bare(said.textContent ?? "");
  const { override } = turn;
  return h(
    "li",
    { class: `turn ${turn.verdict ?? ""}` },
    h(
      "p",
      { class: "said" },
      said,
      reread && h("small", {}, t("read-as", { answer: turn.read_as ?? "" })),
      turn.verdict && h("span", { class: "verdict" }, t(`verdict-${turn.verdict}`)),
      turn.repeated && h("small", {}, t("repeated")),
    ),
    rich("div", turn.feedback, { class: "told" }),
    override &&
      h(
        "p",
        { class: "aside" },
        t("overridden", { by: override.by, score: percent(override.score), reason: override.reason }),
      ),
    turn.disputes?.map(({ text, reply }) =>
      h(
        "div",
        { class: "aside" },
        h("p", {}, h("b", {}, t("question-asked")), " ", text),
        h("p", {}, reply ? [h("b", {}, t("teacher-replied")), " ", reply] : t("no-reply-yet")),
      ),
    ),
    ...extras,
  );
}
