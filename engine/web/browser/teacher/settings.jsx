import { useState } from "preact/hooks";
import { post } from "../api.js";
import { code, Field, Section, Submit, Table } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Action, Form } from "../form.jsx";
import { go, redraw } from "../navigation.js";
import { t } from "../words.js";
import { ZoneField } from "./fields.jsx";
import { shownName } from "./names.jsx";

/** @import {Group, Tab} from "../types" */

/** @param {{group: Group}} props */
function Staff({ group }) {
  const [added, setAdded] = useState({ id: "", password: "" });
  const send = (/** @type {object} */ fields) =>
    post("classes/{class}/assistants", { ...fields, class: group.number });
  const change = async (/** @type {string} */ id, how = {}) => {
    const { password = "" } = await send({ id, ...how });
    setAdded({ id, password });
    await redraw();
  };
  const add = async (/** @type {import("../types").Values} */ { id }) => {
    const { exists } = await send({ id, preview: true });
    return (!exists || (await ask(t("confirm-known-assistant", { id })))) && change(id);
  };
  const reset = async (/** @type {string} */ id) =>
    (await ask(t("confirm-reset", { id }))) && change(id, { reset: true });
  return (
    <Section title={t("staff")}>
      <ul>
        {group.staff.map(({ id, assistant }) => (
          <li key={id}>
            {assistant ? `${id} (${t("assistant")}) ` : id}
            {assistant && !group.assistant && (
              <span class="row links">
                <Action label={t("reset-password")} look="link" run={() => reset(id)} />
                <Action label={t("remove")} look="link" run={() => change(id, { remove: true })} />
              </span>
            )}
          </li>
        ))}
      </ul>
      {!group.assistant && (
        <Form send={add}>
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
  const erase = async () => {
    if (!(await ask(t("confirm-delete-class", { id: group.id }), { word: group.id }))) return;
    await post("classes/{class}/delete", { class: group.number, id: group.id });
    await go("/");
  };
  const log = group.actions.map(({ at, by, action, student, detail }) => [
    at,
    by,
    t(`did-${action}`),
    student && shownName(student),
    detail,
  ]);
  return (
    <>
      {!group.assistant && (
        <Form send={update} basis={{ stamp: group.stamp }}>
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
          <p class="row">
            <Action
              label={t(group.closed ? "reopen-class" : "close-class")}
              run={() => update({ closed: !group.closed })}
            />
            <Action label={t("delete-class")} look="quiet" run={erase} />
          </p>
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
