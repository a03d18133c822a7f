import { useState } from "preact/hooks";
import { post } from "../api.js";
import { Field, Fold, Select, Submit, Table, verbatim } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { go } from "../navigation.js";
import { t } from "../words.js";

/** @import {Replies} from "replies" */
/** @import {Group, Values} from "../types" */
/** @typedef {Replies["POST classes/{class}/course/list"]} Changes */

/** @param {{changes: Changes, apply: (pairs: Values) => unknown}} props */
function ListPreview({
  changes: { arriving, unlisted, new_staff, former_staff, returning, unchanged },
  apply,
}) {
  const named = (/** @type {boolean} */ left) =>
    unlisted.filter(({ has_left }) => has_left === left).map(({ id, name }) => `${name} (${id})`);
  const notes = {
    "have-left": named(true),
    "never-listed": named(false),
    "active-again": returning,
    "new-staff": new_staff,
    "former-staff": former_staff,
  };
  const rows = arriving.map(({ subject, name, school_id, student, student_name }) => [
    `${name} ${school_id}`,
    [
      <input
        name={subject}
        defaultValue={student}
        list="unlisted"
        aria-label={`${name}: ${t("same-as")}`}
        {...verbatim}
      />,
      ` ${student_name}`,
    ],
  ]);
  return (
    <Form class="card" send={apply}>
      <h3>{t("list-summary", { arriving: arriving.length, unchanged })}</h3>
      {rows.length > 0 && (
        <Table label={t("preview")} head={[t("in-the-course"), t("same-as")]} rows={rows} />
      )}
      <datalist id="unlisted">
        {unlisted.map(({ id, name }) => (
          <option value={id}>{name}</option>
        ))}
      </datalist>
      {Object.entries(notes).map(
        ([key, names]) => names.length > 0 && <p>{t(key, { names: names.join(", ") })}</p>,
      )}
      <Submit>{t("apply-import")}</Submit>
    </Form>
  );
}

/** @param {{group: Group, others: Replies["GET classes"]}} props */
export function CourseList({ group, others }) {
  const [shown, setShown] = useState(/** @type {{into: number, changes: Changes} | null} */ (null));
  const send = (/** @type {object} */ fields) =>
    post("classes/{class}/course/list", { class: group.number, ...fields });
  const preview = async (/** @type {number} */ into) => (
    setShown(null),
    setShown({ into, changes: await send({ into }) })
  );
  const apply = async (/** @type {Values} */ pairs) => {
    await send({ into: shown?.into, apply: true, pairs });
    await go(location.hash.slice(1).replace(/\d+/, String(shown?.into)));
    setShown(null);
  };
  return (
    <>
      <Action label={t("update-list")} run={() => preview(group.number)} />
      {others.length > 0 && (
        <Fold summary={t("use-other-class")}>
          <Form send={({ into }) => preview(Number(into))}>
            <Field label={t("class")} help={t("use-other-help")}>
              <Select name="into" options={others.map(({ number, id, title }) => [number, title || id])} />
            </Field>
            <Submit>{t("preview")}</Submit>
          </Form>
        </Fold>
      )}
      {shown && <ListPreview changes={shown.changes} apply={apply} />}
    </>
  );
}
