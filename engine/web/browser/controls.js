import { h } from "./dom.js";
import { percent } from "./words.js";

/** @import {Attributes, Child} from "./dom.js" */

/**
 * Runs `work` once however often it is asked for meanwhile, and shows what goes wrong in `note`.
 * @param {HTMLElement} control
 * @param {HTMLElement} note
 * @param {() => unknown} work
 */
async function attempt(control, note, work) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  note.textContent = "";
  try {
    await work();
  } catch (error) {
    note.textContent = /** @type {Error} */ (error).message;
  }
  control.removeAttribute("aria-busy");
}

/**
 * @param {Attributes} attributes
 * @param {(values: Record<string, string>, data: FormData) => unknown} send
 * @param {Child[]} children
 */
export function form(attributes, send, ...children) {
  const note = h("p", { class: "error", role: "alert" });
  const element = h("form", attributes, ...children, note);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const data = new FormData(element);
    attempt(element, note, () =>
      send(/** @type {Record<string, string>} */ (Object.fromEntries(data)), data),
    );
  });
  // Enter that ends a Hangul syllable is not a wish to send. Safari marks it only by this key code.
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  });
  return element;
}

/**
 * @param {Child} label
 * @param {() => unknown} work
 * @param {"quiet" | "plain" | "primary" | "link"} [look]
 */
export function button(label, work, look = "plain") {
  const note = h("span", { class: "error", role: "alert" });
  /** @type {HTMLElement} */
  const control = h(
    "button",
    { type: "button", class: look, onclick: () => attempt(control, note, work) },
    label,
  );
  return h("span", { class: "action" }, control, note);
}

/** @param {string} label */
export const submit = (label) => h("button", { class: "primary" }, label);

/**
 * @param {string} label
 * @param {Attributes | HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  const input = control instanceof HTMLElement ? control : h("input", control);
  return h("label", { class: "field" }, h("span", {}, label), input, help && h("small", {}, help));
}

/**
 * @param {Child} label
 * @param {Attributes} attributes
 */
export const tick = (label, attributes) =>
  h("label", { class: "tick" }, h("input", { type: "checkbox", ...attributes }), h("span", {}, label));

/**
 * @param {Attributes} attributes
 * @param {(string | number)[][]} options each a value and its label
 * @param {string | number} [chosen]
 */
export function select(attributes, options, chosen) {
  return h(
    "select",
    attributes,
    options.map(([value, label]) =>
      h("option", { value, selected: String(value) === String(chosen) }, label),
    ),
  );
}

/**
 * @param {string} summary
 * @param {Child[]} children
 */
export const fold = (summary, ...children) => h("details", {}, h("summary", {}, summary), ...children);

/**
 * @param {number} share
 * @param {string} [look]
 */
export function bar(share, look = "") {
  const filled = h("span", { class: `filled ${look}` });
  filled.style.width = percent(share);
  return filled;
}

/** @param {number} share */
export const meter = (share) =>
  h("span", { class: "meter" }, h("span", { class: "track" }, bar(share)), percent(share));

/**
 * @param {string} label
 * @param {Child[]} head
 * @param {Child[][]} rows
 */
export function table(label, head, rows) {
  const cell = (/** @type {Child} */ content) =>
    content instanceof HTMLTableCellElement ? content : h("td", {}, content);
  return h(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": label },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          head.map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((row) => h("tr", {}, row.map(cell))),
      ),
    ),
  );
}
