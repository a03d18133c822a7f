import { isValidElement } from "preact";
import { percent } from "./words.js";

/** @import {JSX} from "preact" */
/** @import {Child} from "./types" */

/** For what a phone must not correct. Preact would read "off" as true under the lower-case name. */
export const verbatim = /** @type {const} */ ({
  autoCapitalize: "none",
  autoCorrect: "off",
  spellcheck: false,
});

/** @param {{children: Child}} props */
export const Submit = ({ children }) => <button class="primary">{children}</button>;

/**
 * A labelled input, or a label for the control inside it.
 * @param {{label: string, help?: string} & JSX.IntrinsicElements["input"]} props
 */
export const Field = ({ label, help, children, ...input }) => (
  <label class="field">
    <span>{label}</span>
    {children ?? <input {...input} />}
    {help && <small>{help}</small>}
  </label>
);

/** @param {{label: Child} & JSX.IntrinsicElements["input"]} props */
export const Tick = ({ label, ...input }) => (
  <label class="tick">
    <input type="checkbox" {...input} />
    <span>{label}</span>
  </label>
);

/** @param {{options: unknown[][], chosen?: unknown} & JSX.IntrinsicElements["select"]} props each option a value and its label */
export const Select = ({ options, chosen, ...select }) => (
  <select {...select}>
    {options.map(([value, label]) => (
      <option key={value} value={String(value)} {...{ defaultSelected: String(value) === String(chosen) }}>
        {String(label)}
      </option>
    ))}
  </select>
);

/**
 * It closes when a form in it has been sent.
 * @param {{summary: string, open?: boolean, children: Child}} props
 */
export function Fold({ summary, open, children }) {
  const close = (/** @type {HTMLDetailsElement} */ fold) => {
    if (fold.contains(document.activeElement)) fold.querySelector("summary")?.focus();
    fold.open = false;
  };
  return (
    <details open={open} onReset={(event) => close(event.currentTarget)}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

/** @param {{title: string, id?: string, children: Child}} props */
export const Section = ({ title, id, children }) => (
  <section id={id}>
    <h2>{title}</h2>
    {children}
  </section>
);

/** @param {{share: number, look?: string}} props */
export const Bar = ({ share, look = "" }) => (
  <span class={`filled ${look}`} style={{ width: percent(share) }} />
);

/** @param {{share: number}} props */
export const Meter = ({ share }) => (
  <span class="meter">
    <span class="track">
      <Bar share={share} />
    </span>
    {percent(share)}
  </span>
);

/** @param {Child} content */
const cell = (content) =>
  isValidElement(content) && (content.type === "td" || content.type === "th") ? content : <td>{content}</td>;

/** @param {{label: string, head: Child[], rows: Child[][]}} props */
export const Table = ({ label, head, rows }) => (
  <div class="scroller" tabIndex={0} role="group" aria-label={label}>
    <table>
      <thead>
        <tr>
          {head.map((title) => (
            <th scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>{row.map(cell)}</tr>
        ))}
      </tbody>
    </table>
  </div>
);

/** @param {string} text */
export const code = (text) => <code>{text}</code>;
