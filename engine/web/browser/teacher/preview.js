import { get, post } from "../api.js";
import { button, field, form, select, submit, table } from "../controls.js";
import { go, h, nodes, rich } from "../dom.js";
import { figureView } from "../figure.js";
import { t } from "../words.js";

/** @typedef {{id: string, ask: string, answer: string, working: string, options: {id: string, text: string}[], mistakes: {name: string, answer: string, hints: string[]}[]}} Part */
/** @typedef {{title: string, background: string, statement: string, steps: {name: string, formula: string, value: string}[], parts: Part[], figures: import("../figure.js").Figure[]}} Variant */

const pollMilliseconds = 1000;

export async function bankPage() {
  /** @type {{id: string, title: string, chapter: string}[]} */
  const bank = await get("bank");
  return [
    h("h1", {}, t("problems")),
    h("p", { class: "note" }, t("bank-help")),
    table(
      t("problems"),
      [t("problem"), t("chapter"), t("file")],
      bank.map(({ id, title, chapter }) => [
        rich("a", title || t("unloadable"), { href: `#/preview/${id}` }),
        rich("span", chapter),
        h("code", {}, id),
      ]),
    ),
  ];
}

/**
 * @param {Part} part
 * @param {(request: object) => Promise<any>} grade
 * @param {Map<string, string>} typed what was tried, which outlives a reload of the files
 */
function partPreview(part, grade, typed) {
  const outcome = h("div", { role: "status" });
  const send = async (/** @type {Record<string, string>} */ { answer }) => {
    typed.set(part.id, answer);
    const { verdict, read_as, mistakes, slip, sure, feedback_html } = await grade({ part: part.id, answer });
    outcome.className = verdict;
    outcome.replaceChildren(
      h(
        "p",
        {},
        h("b", {}, t(`verdict-${verdict}`)),
        " ",
        h(
          "small",
          {},
          nodes(
            read_as && t("read-as", { answer: read_as }),
            mistakes,
            slip && `${slip.step} = ${slip.instead}`,
            !sure && t("not-sure"),
          ).join(" · "),
        ),
      ),
      rich("div", feedback_html, { class: "told" }),
    );
  };
  const input =
    part.options.length > 0
      ? select(
          { name: "answer" },
          part.options.map(({ id }) => [id, id]),
        )
      : { name: "answer", value: typed.get(part.id), autocomplete: "off" };
  return h(
    "section",
    { class: "card" },
    h("h2", {}, h("code", {}, part.id)),
    rich("div", part.ask),
    part.options.length > 0 &&
      h(
        "ul",
        {},
        part.options.map(({ id, text }) => h("li", {}, h("code", {}, id), " ", rich("span", text))),
      ),
    h("p", {}, h("b", {}, t("right-answer")), " ", rich("span", part.answer)),
    rich("div", part.working, { class: "note" }),
    part.mistakes.length > 0 &&
      table(
        part.id,
        [t("mistake"), t("hints")],
        part.mistakes.map(({ name, answer, hints }) => [
          [h("code", {}, answer), h("div", {}, h("small", {}, name))],
          h(
            "ol",
            {},
            hints.map((hint) => rich("li", hint)),
          ),
        ]),
      ),
    form({ class: "inline" }, send, field(t("try-answer"), input), submit(t("check"))),
    outcome,
  );
}

/**
 * @param {string[]} path
 * @param {Record<string, string>} query
 */
export async function previewPage([id], { seed = "0" }) {
  const faults = h("div", { "aria-live": "polite" });
  const shown = h("div");
  const typed = new Map();
  const call = (/** @type {string} */ path) => (/** @type {object} */ request) =>
    post(`bank/${id}/${path}`, { ...request, seed });
  let stamp = "";
  const load = async () => {
    /** @type {{stamp: string, faults?: {message: string, warning: boolean}[], variant?: Variant}} */
    const { variant, ...state } = await get(`bank/${id}`, { seed, stamp });
    stamp = state.stamp;
    if (!state.faults) return;
    faults.replaceChildren(
      ...nodes(
        state.faults.map(({ message }) => h("pre", { class: "fault" }, message)),
        h(
          "p",
          { class: "note" },
          t(
            state.faults.every(({ warning }) => warning)
              ? "check-passes"
              : variant
                ? "check-fails"
                : "students-keep",
          ),
        ),
      ),
    );
    if (!variant) return;
    shown.replaceChildren(
      ...nodes(
        h(
          "div",
          { class: "pair" },
          h(
            "section",
            {},
            rich("h2", variant.title),
            rich("div", variant.background, { class: "background" }),
            rich("div", variant.statement, { class: "statement" }),
            variant.figures.map((figure) => figureView(figure, call("figures"))),
          ),
          h(
            "section",
            {},
            h("h2", {}, t("steps")),
            table(
              t("steps"),
              [t("step"), t("formula"), t("value")],
              variant.steps.map(({ name, formula, value }) =>
                [name, formula, value].map((text) => h("code", {}, text)),
              ),
            ),
          ),
        ),
        variant.parts.map((part) => partPreview(part, call("grade"), typed)),
      ),
    );
  };
  await load();
  const watch = async () => {
    if (!shown.isConnected) return;
    // The server may be restarting; the next look will tell.
    await load().catch(() => {});
    setTimeout(watch, pollMilliseconds);
  };
  setTimeout(watch, pollMilliseconds);
  const show = (/** @type {string | number} */ next) => go(`/preview/${id}?seed=${next}`);
  return [
    h("h1", {}, decodeURIComponent(id)),
    form(
      { class: "inline" },
      (values) => show(values.seed),
      field(t("seed"), { name: "seed", type: "number", min: 0, value: seed, required: true }),
      submit(t("show")),
      button(t("next-seed"), () => show(Number(seed) + 1)),
    ),
    faults,
    shown,
  ];
}
