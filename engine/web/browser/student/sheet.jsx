import { verbatim } from "../controls.jsx";
import { Formula } from "../rich.jsx";
import { t } from "../words.js";

/** @param {FormDataEntryValue | null | undefined} text */
export const linesIn = (text) => (String(text ?? "").trim() ? String(text).trim().split(/\r?\n/) : []);

/**
 * The working on a part's sheet, unless the tutor has it already.
 * @param {import("../types").Part} part
 */
export function newWorking({ id, turns }) {
  const lines = linesIn(
    document.getElementById(`part-${id}`)?.querySelector(".sheet")?.querySelector("textarea")?.value,
  );
  const sent = turns.findLast(({ working }) => working)?.working?.map(({ text }) => text) ?? [];
  return lines.join("\n") === sent.join("\n") ? [] : lines;
}

/**
 * Ruled paper, with each line typeset under it as it would be read.
 * @param {{id: string, label: string, describedBy: string, first: string[], typed: string[], read: string[]}} props
 */
export const Sheet = ({ id, label, describedBy, first, typed, read }) => (
  <div class="sheet">
    <textarea
      id={id}
      name="working"
      defaultValue={first.join("\n")}
      rows={Math.max(3, typed.length + 1)}
      maxLength={6000}
      autocomplete="off"
      {...verbatim}
      aria-label={label}
      aria-describedby={describedBy}
    />
    {read.length > 0 && (
      <ol class="lines" aria-label={t("lines-as-read")}>
        {read.map((latex, i) => (
          <li>{latex ? <Formula latex={latex} /> : <span class="note">{typed[i]}</span>}</li>
        ))}
      </ol>
    )}
  </div>
);
