import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./words.js";

/** @type {{render: (latex: string, into: Element, options: object) => void}} */
const katex = Reflect.get(window, "katex");

/** @type {(latex: string, into: Element, displayMode?: boolean) => void} */
function draw(latex, into, displayMode = false) {
  katex.render(latex, into, { displayMode, throwOnError: false, strict: false, maxSize: 30 });
  // Some screen readers would read the LaTeX after the formula.
  into.querySelector("annotation")?.remove();
}

/**
 * KaTeX builds nodes here, since the content security policy would drop the styles from its HTML.
 * @param {Element} element
 * @param {string} html
 */
function typeset(element, html) {
  // In a template no image is fetched, so an author cannot have a reader's browser call any other address.
  const inert = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const image of inert.content.querySelectorAll("img")) {
    if (!/^images\/(?!\.|%2e)[^/\\]+$/i.test(image.getAttribute("src") ?? "")) image.replaceWith(image.alt);
  }
  element.replaceChildren(inert.content);
  for (const link of element.querySelectorAll("a")) {
    if (!["http:", "https:", "mailto:"].includes(link.protocol)) link.removeAttribute("href");
  }
  for (const math of element.querySelectorAll("x-math")) {
    const displayMode = math.hasAttribute("display");
    draw(math.textContent ?? "", math, displayMode);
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

/** @param {{latex: string}} props */
export function Formula({ latex }) {
  const ref = useRef(null);
  useLayoutEffect(() => void (ref.current && draw(latex, ref.current)), [latex]);
  return <span ref={ref} />;
}

/** @type {Record<string, string>} */
const accents = { "^": "said-hat", ˉ: "said-bar", "‾": "said-bar", "\u20d7": "said-vector", "˙": "said-dot" };

/**
 * MathML on one line, with the signs that its layout stood for.
 * @param {Element} node
 * @returns {string}
 */
function onOneLine(node) {
  const bold = node.getAttribute("mathvariant")?.startsWith("bold") ? `${t("said-bold")} ` : "";
  if (node.children.length === 0) return bold + node.textContent;
  const parts = [...node.children].map(onOneLine);
  const [a, b, c] = parts.map((part) => (/^[\p{L}\d.]+$|^.$/u.test(part) ? part : `(${part})`));
  /** @type {Record<string, string>} */
  const layouts = {
    mfrac: node.getAttribute("linethickness")?.startsWith("0")
      ? t("said-choose", { n: a, k: b })
      : `${a}/${b}`,
    mover: `${a} ${t(accents[b] ?? "said-marked")}`,
    msup: `${parts[0]}^${b}`,
    msub: `${parts[0]}_${b}`,
    msubsup: `${parts[0]}_${b}^${c}`,
    msqrt: `√(${parts.join("")})`,
    mroot: `${a}^(1/${b})`,
    mtr: parts.join(", "),
    mtable: parts.join("; "),
  };
  return layouts[node.localName] ?? parts.join("");
}

/**
 * Rich text as plain words, for where MathML counts for nothing.
 * @param {string} html
 */
export function spoken(html) {
  const element = document.createElement("span");
  typeset(element, html);
  for (const math of element.querySelectorAll("math")) math.closest("x-math")?.replaceWith(onOneLine(math));
  return element.textContent ?? "";
}
