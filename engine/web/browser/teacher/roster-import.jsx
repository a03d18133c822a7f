import { useState } from "preact/hooks";
import { post } from "../api.js";
import { Field, Section, Select, Submit, Table, Tick } from "../controls.jsx";
import { Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { t } from "../words.js";

/** @import {Group, Values} from "../types" */
/** @typedef {import("replies").Replies["POST classes/{class}/roster"]} Changes */

/** @type {(file: File) => Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** @param {{changes: Changes, apply: (values: Values) => unknown}} props */
function ChangesCard({ changes: { added, changed, missing, unchanged, skipped }, apply }) {
  const row =
    (/** @type {string} */ kind) =>
    (/** @type {{id: string, name: string, was?: string}} */ { id, name, was }) => [
      t(`change-${kind}`),
      id,
      was && was !== name ? `${was} → ${name}` : name,
    ];
  const rows = Object.entries({ added, changed, missing }).flatMap(([kind, people]) => people.map(row(kind)));
  const counts = { added: added.length, changed: changed.length, unchanged, missing: missing.length };
  return (
    <div class="card">
      <h3>{t("preview-summary", counts)}</h3>
      {rows.length > 0 && (
        <Table label={t("preview")} head={[t("change"), t("student-id"), t("name")]} rows={rows} />
      )}
      {skipped.map((row) => (
        <p class="note">{t("skipped-row", { row })}</p>
      ))}
      {rows.length > 0 && (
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

/** @param {{group: Group}} props */
export function RosterImport({ group }) {
  const [preview, setPreview] = useState(/** @type {{list: object, changes: Changes} | null} */ (null));
  const [imports, setImports] = useState(0);
  const send = (/** @type {object} */ fields) =>
    post("classes/{class}/roster", { ...fields, class: group.number });
  const read = async (/** @type {Values} */ { text, encoding }, /** @type {FormData} */ data) => {
    setPreview(null);
    const file = /** @type {File} */ (data.get("file"));
    if (Boolean(file.name) === Boolean(text.trim())) throw new Error(t("file-or-rows"));
    const list = file.name ? { file: await base64Of(file), encoding } : { text };
    setPreview({ list, changes: await send(list) });
    return false;
  };
  const apply = async (/** @type {Values} */ { deactivate }) => {
    await send({ ...preview?.list, apply: true, deactivate_missing: Boolean(deactivate) });
    setPreview(null);
    setImports(imports + 1);
    await redraw();
  };
  const encodings = ["UTF-8", "CP949", "UTF-16", "CP1252"].map((id) => [
    id,
    id === "CP949" ? t("korean-excel") : id,
  ]);
  return (
    <Section title={t("import-list")}>
      <div key={imports} onInput={() => setPreview(null)}>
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
      <div aria-live="polite">{preview && <ChangesCard changes={preview.changes} apply={apply} />}</div>
    </Section>
  );
}
