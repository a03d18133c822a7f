import { useState } from "preact/hooks";
import { post } from "../api.js";
import { code, Field, Section, Submit, Table } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { t } from "../words.js";
import { ZoneField } from "./fields.jsx";

/** @import {Group, Tab} from "../types" */

/** @param {{group: Group}} props */
function Staff({ group }) {
  const [added, setAdded] = useState({ id: "", password: "" });
  const change = async (/** @type {string} */ id, remove = false) => {
    const { password = "" } = await post("classes/{class}/assistants", { class: group.number, id, remove });
    setAdded({ id, password });
    await redraw();
  };
  return (
    <Section title={t("staff")}>
      <ul>
        {group.staff.map(({ id, assistant }) => (
          <li key={id}>
            {assistant ? `${id} (${t("assistant")}) ` : id}
            {assistant && !group.assistant && (
              <Action label={t("remove")} look="link" run={() => change(id, true)} />
            )}
          </li>
        ))}
      </ul>
      {!group.assistant && (
        <Form send={({ id }) => change(id)}>
          <div class="fields">
            <Field label={t("assistant-id")} help={t("assistant-help")} name="id" required />
          </div>
          <Submit>{t("add-assistant")}</Submit>
        </Form>
      )}
      <p role="status">
        {added.password && [t("assistant-password", { id: added.id }), " ", code(added.password)]}
      </p>
    </Section>
  );
}

/** @type {Tab} */
export async function settingsTab(group) {
  const update = (/** @type {object} */ values) =>
    post("classes/{class}", { ...values, class: group.number }).then(redraw);
  const log = group.actions.map(({ at, by, action, student, detail }) => [
    at,
    by,
    t(`did-${action}`),
    student,
    detail,
  ]);
  return (
    <>
      {!group.assistant && (
        <Form send={update}>
          <div class="fields">
            <Field label={t("title")} name="title" defaultValue={group.title} maxLength={200} />
            <ZoneField zone={group.time_zone} help={t("zone-help")} />
          </div>
          <Submit>{t("save")}</Submit>
        </Form>
      )}
      <Staff group={group} />
      {!group.assistant && (
        <Section title={t("end-of-term")}>
          <p class="note">{t("close-help")}</p>
          <Action
            label={t(group.closed ? "reopen-class" : "close-class")}
            run={() => update({ closed: !group.closed })}
          />
        </Section>
      )}
      {log.length > 0 && (
        <Section title={t("staff-log")}>
          <Table
            label={t("staff-log")}
            head={[t("when"), t("who"), t("what"), t("student"), t("detail")]}
            rows={log}
          />
        </Section>
      )}
    </>
  );
}
