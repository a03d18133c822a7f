import { verbatim } from "../controls.jsx";
import { t } from "../words.js";

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/** It stands for a box that is still empty. */
export const gap = "□";

/**
 * What the boxes hold of a matrix on one line; nothing if it is not as a grid of this shape writes it.
 * @param {string} text
 * @param {number[]} shape
 */
export function cellsIn(text, [rows, columns]) {
  if (!text) return rows ? upTo(rows).map(() => upTo(columns).map(() => "")) : undefined;
  const cells = (/^\[(.*)\]$/.exec(text)?.[1] ?? "")
    .split("; ")
    .map((row) => row.replaceAll(gap, "").split(", "));
  return text.startsWith("[") && cells.length === rows && cells.every((row) => row.length === columns)
    ? cells
    : undefined;
}

/**
 * The matrix as it would be typed on one line.
 * @param {FormData} data
 * @param {number[]} shape
 */
export function typedInGrid(data, [rows, columns]) {
  const cell = (/** @type {number} */ row, /** @type {number} */ column) =>
    String(data.get(`cell-${row}-${column}`)).trim();
  const cells = upTo(rows).map((row) => upTo(columns).map((column) => cell(row, column)));
  if (!cells.flat().some(Boolean)) return "";
  const bracketed = (/** @type {string} */ text) => (/[,;]/.test(text) ? `(${text})` : text || gap);
  return `[${cells.map((row) => row.map(bracketed).join(", ")).join("; ")}]`;
}

/** @param {{cells: string[][], required: boolean, id: string, describedBy: string, pasteWhole: (text: string) => void}} props */
export function Grid({ cells, required, id, describedBy, pasteWhole }) {
  const paste = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[;[&\n\t]/.test(text)) return;
    event.preventDefault();
    pasteWhole(text.includes("\\\\") ? text : text.replace(/;?\s*\n\s*/g, "; "));
  };
  return (
    <div
      class="grid"
      style={{ gridTemplateColumns: `repeat(${cells[0].length}, minmax(0, 7rem))` }}
      onPaste={paste}
    >
      {cells.flatMap((texts, row) =>
        texts.map((text, column) => (
          <input
            id={row + column === 0 ? id : undefined}
            name={`cell-${row}-${column}`}
            type="text"
            defaultValue={text}
            required={required}
            maxLength={200}
            autocomplete="off"
            {...verbatim}
            aria-label={t("grid-cell", { row: row + 1, column: column + 1 })}
            aria-describedby={describedBy}
          />
        )),
      )}
    </div>
  );
}
