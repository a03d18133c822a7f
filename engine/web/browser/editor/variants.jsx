import { Table } from "../controls.jsx";
import { t } from "../words.js";

/** @typedef {NonNullable<import("replies").Replies["POST bank/{problem}/check"]["table"]>} Variants */

/** @param {{table: Variants, show?: (given: Record<string, number>) => void}} props */
export function VariantTable({ table: { givens, parts, rows }, show }) {
  const cells = rows.map(({ label, given, answers }) => [
    show ? (
      <button type="button" class="link" onClick={() => show(given)}>
        {t(`variant-${label}`)}
      </button>
    ) : (
      t(`variant-${label}`)
    ),
    ...givens.map((name) => given[name]),
    ...answers.map((answer) => <b>{answer}</b>),
  ]);
  const names = [...givens, ...parts].map((name) => name.replaceAll("_", " "));
  return <Table label={t("variants")} head={[t("variants"), ...names]} rows={cells} />;
}
