/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @type {{render: (latex: string, into: Element, options: object) => void}} */
const katex = /** @type {any} */ (window).katex;

/**
 * Strings become text, never markup.
 * @param {Child[]} children
 * @returns {(Node | string)[]}
 */
export function nodes(...children) {
  return children
    .flat(2)
    .flatMap((child) => (child || child === 0 ? [child instanceof Node ? child : String(child)] : []));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(...children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Words that the server has set as HTML, with their formulas. Never pass what a user typed.
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} html
 * @param {Attributes} [attributes]
 */
export function rich(tag, html, attributes = {}) {
  const element = h(tag, attributes);
  element.innerHTML = html;
  for (const link of element.querySelectorAll("a")) {
    if (!["http:", "https:", "mailto:"].includes(link.protocol)) link.removeAttribute("href");
  }
  for (const math of element.querySelectorAll("x-math")) {
    const displayMode = math.hasAttribute("display");
    katex.render(math.textContent ?? "", math, { displayMode, throwOnError: false, strict: false });
    // A wide formula scrolls, and a keyboard must be able to scroll it.
    if (displayMode) math.setAttribute("tabindex", "0");
  }
  return element;
}

/**
 * Rich text as a control's name, where MathML counts for nothing.
 * @param {string} html
 */
export function spoken(html) {
  const element = rich("span", html);
  for (const copy of element.querySelectorAll(".katex-mathml")) copy.remove();
  return element.textContent ?? "";
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(h("p", {}, text));
}

/** Draws the current page again. */
export function redraw() {
  dispatchEvent(new Event("redraw"));
}

/** @param {string} path */
export function go(path) {
  if (location.hash === `#${path}`) redraw();
  else location.hash = path;
}
