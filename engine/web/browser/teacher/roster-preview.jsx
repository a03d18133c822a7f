import { Field, Fold, Select, Submit, Table, Tick } from "../controls.jsx";
import { Form } from "../form.jsx";
import { t } from "../words.js";

/** @import {Child, Values} from "../types" */
/** @typedef {import("replies").Replies["POST classes/{class}/roster"]} Changes */

/** @param {{top: string[][], open: boolean, choose: (columns: Values) => unknown}} props `top` is the list's first rows */
export function ColumnChoice({ top, open, choose }) {
  const numbers = Array.from({ length: Math.max(...top.map((row) => row.length)) }, (_, i) => i + 1);
  const columns = numbers.map((number) => [number, t("column", { number })]);
  const rows = top.map((_, i) => [i + 1, t("row-number", { number: i + 1 })]);
  const none = [0, t("none")];
  return (
    <Fold summary={t("choose-columns")} open={open || undefined}>
      <Table
        label={t("choose-columns")}
        head={[t("row"), ...columns.map(([, label]) => label)]}
        rows={top.map((row, i) => [i + 1, ...numbers.map((number) => row[number - 1])])}
      />
      <Form send={choose}>
        <div class="fields">
          <Field label={t("student-id")}>
            <Select name="id_column" options={columns} />
          </Field>
          <Field label={t("name")}>
            <Select name="name_column" options={[none, ...columns]} chosen={2} />
          </Field>
          <Field label={t("header-row")}>
            <Select name="header_row" options={[none, ...rows]} chosen={1} />
          </Field>
        </div>
        <Submit>{t("use-columns")}</Submit>
      </Form>
    </Fold>
  );
}

/** @param {{changes: Changes, take: (row: number, taken: boolean) => unknown, apply: (values: Values) => unknown}} props */
export function ChangesCard({ changes: { added, changed, missing, unchanged, left_out }, take, apply }) {
  /** @type {(row: number, taken: boolean) => Child} */
  const tick = (row, taken) => (
    <Tick
      key={`${row} ${taken}`}
      label={t("row-number", { number: row })}
      defaultChecked={taken}
      onChange={(event) => take(row, event.currentTarget.checked)}
    />
  );
  const taken = [...added, ...changed].map(({ row = 0, id, name, was, changes }) => ({
    row,
    cells: [
      tick(row, true),
      changes ? changes.map((what) => t(`changes-${what}`)).join(", ") : t("change-added"),
      id,
      was && was !== name ? `${was} → ${name}` : name,
    ],
  }));
  const left = left_out.map(({ row, text, reason }) => ({
    row,
    cells: [
      tick(row, false),
      t("skipped-row", { reason: t(`left-out-${reason}`) }),
      <td colSpan={2}>{text}</td>,
    ],
  }));
  const rows = [
    ...[...taken, ...left].sort((a, b) => a.row - b.row).map(({ cells }) => cells),
    ...missing.map(({ id, name }) => ["", t("change-missing"), id, name]),
  ];
  const counts = { added: added.length, changed: changed.length, unchanged, missing: missing.length };
  return (
    <div class="card">
      <h3>{t("preview-summary", counts)}</h3>
      {rows.length > 0 && (
        <Table label={t("preview")} head={[t("row"), t("change"), t("student-id"), t("name")]} rows={rows} />
      )}
      {taken.length + missing.length > 0 && (
        <Form send={apply}>
          {missing.length > 0 && <Tick label={t("deactivate-missing")} name="deactivate" />}
          <p>
            <Submit>{t("apply-import")}</Submit>
          </p>
        </Form>
      )}
    </div>
  );
}
