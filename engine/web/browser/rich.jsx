import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** @type {{render: (latex: string, into: Element, options: object) => void}} */
const katex = Reflect.get(window, "katex");

/**
 * KaTeX builds nodes here, since the content security policy would drop the styles from its HTML.
 * @param {Element} element
 * @param {string} html
 */
function typeset(element, html) {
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
}

/**
 * Words that the server has set as HTML, with their formulas. Never pass what a user typed.
 * @param {{html: string, as?: string, class?: string, id?: string, href?: string}} props
 */
export function Rich({ html, as = "span", ...attributes }) {
  const ref = useRef(null);
  useLayoutEffect(() => void (ref.current && typeset(ref.current, html)), [html]);
  return h(as, { ...attributes, ref });
}

/**
 * Rich text as plain words, for where MathML counts for nothing.
 * @param {string} html
 */
export function spoken(html) {
  const element = document.createElement("span");
  typeset(element, html);
  for (const copy of element.querySelectorAll(".katex-mathml")) copy.remove();
  return element.textContent ?? "";
}
