import { t } from "../words.js";

/** @typedef {import("../types").Part["box"]} Box */
/** @typedef {[face: string, before: string, after?: string]} Key what it types on each side of the cursor */

/** @type {Key[]} */
const arithmetic = [
  ["−", "-"],
  ["a⁄b", "/"],
  ["xⁿ", "^"],
  ["√", "√(", ")"],
  ["( )", "(", ")"],
];

/** @param {string} signs */
const spaced = (signs) => [...signs].map((sign) => /** @type {Key} */ ([sign, ` ${sign} `]));

/** @param {string[]} signs */
const plain = (signs) => signs.map((sign) => /** @type {Key} */ ([sign, sign]));

/** @type {(box: Box) => Key[]} */
export function keysFor({ kind, variables, traits }) {
  if (kind === "number" && traits.includes("worked-out") && !traits.includes("complex")) return [["−", "-"]];
  const letters = plain([...variables, ...(traits.includes("complex") ? ["i"] : [])]);
  /** @type {Record<string, Key[]>} */
  const own = {
    text: [],
    chemical: [
      ["( )", "(", ")"],
      ["xⁿ", "^"],
      ["+", "+"],
      ["−", "-"],
      ["·", "·"],
    ],
    normal: [["N( , )", "N(", ", )"], ...arithmetic],
    expression: [...letters, ["+", " + "], ...arithmetic, ["|x|", "|", "|"], ["π", "π"]],
    equation: [...letters, ...spaced("=+<≤>≥"), ...arithmetic],
    set: [
      ...letters,
      [",", ", "],
      ...spaced("±<≤>≥≠∪"),
      ...plain(["∞", "(", ")", "[", "]"]),
      ...arithmetic.slice(0, 4),
      ["∅", "∅"],
    ],
    working: [...letters, ...spaced("=+<>≤≥±"), ...arithmetic],
    vector: [...letters, [",", ", "], ...arithmetic],
    matrix: [...letters, ...arithmetic],
  };
  const constant = /** @type {Key[]} */ (traits.includes("constant") ? [["+ C", " + C"]] : []);
  return [...(own[kind] ?? [...letters, ...arithmetic, ...plain(["π", "∞"])]), ...constant];
}

/**
 * Types into the box that has the cursor, around whatever is selected.
 * @param {HTMLFormElement | null} form
 * @param {Key} key
 */
function press(form, [, before, after = ""]) {
  const input = /** @type {HTMLInputElement} */ (
    form?.querySelector(":is(input, textarea):focus") ?? form?.querySelector("input, textarea")
  );
  input.focus();
  const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
  const kept = after ? input.value.slice(start, end) : "";
  input.setRangeText(before + kept + after, start, end, "end");
  if (after && !kept) input.setSelectionRange(start + before.length, start + before.length);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * The signs that a phone's keyboard hides. They take no focus, so that the keyboard stays up; a real one has no
 * need of them.
 * @param {{keys: Key[]}} props
 */
export const MathsKeys = ({ keys }) => (
  <div class="keys" role="group" aria-label={t("maths-keys")}>
    {keys.map((key) => (
      <button
        type="button"
        tabIndex={-1}
        onMouseDown={(event) => event.preventDefault()}
        onClick={(event) => press(event.currentTarget.form, key)}
      >
        {key[0]}
      </button>
    ))}
  </div>
);
