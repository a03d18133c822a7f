import { verbatim } from "../controls.jsx";
import { t } from "../words.js";

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/**
 * The matrix as it would be typed on one line; empty until every box is filled.
 * @param {FormData} data
 * @param {number[]} shape
 */
export function typedInGrid(data, [rows, columns]) {
  const cell = (/** @type {number} */ row, /** @type {number} */ column) =>
    String(data.get(`cell-${row}-${column}`)).trim();
  const cells = upTo(rows).map((row) => upTo(columns).map((column) => cell(row, column)));
  if (cells.flat().includes("")) return "";
  const bracketed = (/** @type {string} */ text) => (/[,;]/.test(text) ? `(${text})` : text);
  return `[${cells.map((row) => row.map(bracketed).join(", ")).join("; ")}]`;
}

/** @param {{shape: number[], id: string, describedBy: string, pasteWhole: (text: string) => void}} props */
export function Grid({ shape: [rows, columns], id, describedBy, pasteWhole }) {
  const paste = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[;[&\n\t]/.test(text)) return;
    event.preventDefault();
    pasteWhole(text.includes("\\\\") ? text : text.replace(/;?\s*\n\s*/g, "; "));
  };
  return (
    <div class="grid" style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 7rem))` }} onPaste={paste}>
      {upTo(rows).flatMap((row) =>
        upTo(columns).map((column) => (
          <input
            id={row + column === 0 ? id : undefined}
            name={`cell-${row}-${column}`}
            type="text"
            required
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
