import { useState } from "preact/hooks";
import { post } from "../api.js";
import { Field, Section, Select, Submit } from "../controls.jsx";
import { Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { inBase64 } from "../upload.js";
import { t } from "../words.js";
import { ChangesCard, ColumnChoice } from "./roster-preview.jsx";

/** @import {Group, Values} from "../types" */
/**
 * @typedef {object} Reading A list, with what the teacher has said about it.
 * @property {object} list
 * @property {string[][]} top its first rows
 * @property {Values} [columns]
 * @property {Record<number, boolean>} taken the rows that were ticked or unticked
 * @property {import("./roster-preview.jsx").Changes} [changes]
 * @property {string} [refusal]
 */

/** @param {Reading} reading */
function fieldsOf({ list, columns, taken }) {
  const rows = (/** @type {boolean} */ wanted) =>
    Object.keys(taken)
      .filter((row) => taken[Number(row)] === wanted)
      .join();
  return { ...list, ...columns, keep: rows(true), leave_out: rows(false) };
}

/** @param {{group: Group}} props */
export function RosterImport({ group }) {
  const [reading, setReading] = useState(/** @type {Reading | null} */ (null));
  const [imports, setImports] = useState(0);
  const send = (/** @type {object} */ fields) =>
    post("classes/{class}/roster", { ...fields, class: group.number });
  const preview = async (/** @type {Reading} */ asked) => {
    setReading(asked);
    const outcome = await send(fieldsOf(asked)).then(
      (changes) => ({ changes, refusal: undefined }),
      (/** @type {Error} */ error) => ({ refusal: error.message }),
    );
    setReading((now) => (now === asked ? { ...asked, ...outcome } : now));
    return false;
  };
  const read = async (/** @type {Values} */ { text, encoding }, /** @type {FormData} */ data) => {
    setReading(null);
    const file = /** @type {File} */ (data.get("file"));
    if (Boolean(file.name) === Boolean(text.trim())) throw new Error(t("file-or-rows"));
    const list = file.name ? { file: await inBase64(file), encoding } : { text };
    const top = await post("classes/{class}/roster/rows", { ...list, class: group.number });
    return preview({ list, top, taken: {} });
  };
  const apply = async (/** @type {Reading} */ agreed, /** @type {Values} */ { deactivate }) => {
    await send({ ...fieldsOf(agreed), apply: true, deactivate_missing: Boolean(deactivate) });
    setReading(null);
    setImports(imports + 1);
    await redraw();
  };
  const encodings = ["UTF-8", "CP949", "UTF-16", "CP1252"].map((id) => [
    id,
    id === "CP949" ? t("korean-excel") : id,
  ]);
  return (
    <Section title={t("import-list")}>
      <div key={imports} onInput={() => setReading(null)}>
        <Form send={read}>
          <div class="fields">
            <Field label={t("file")} help={t("file-help")} name="file" type="file" />
            <Field label={t("encoding")}>
              <Select name="encoding" options={encodings} />
            </Field>
          </div>
          <Field label={t("paste-rows")}>
            <textarea name="text" rows={4} />
          </Field>
          <Submit>{t("preview")}</Submit>
        </Form>
      </div>
      <p class="error" role="alert">
        {reading?.refusal}
      </p>
      {reading && reading.top.length > 0 && (
        <ColumnChoice
          top={reading.top}
          open={Boolean(reading.refusal || reading.columns)}
          choose={(columns) => preview({ list: reading.list, top: reading.top, columns, taken: {} })}
        />
      )}
      <div aria-live="polite">
        {reading?.changes && (
          <ChangesCard
            changes={reading.changes}
            take={(row, taken) => preview({ ...reading, taken: { ...reading.taken, [row]: taken } })}
            apply={(values) => apply(reading, values)}
          />
        )}
      </div>
    </Section>
  );
}
