import { useState } from "preact/hooks";
import { address, get, post } from "../api.js";
import { Section, Table } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Action } from "../form.jsx";
import { redraw } from "../navigation.js";
import { t } from "../words.js";
import { RosterImport } from "./roster-import.jsx";
import { LoopbackWarning, SlipSheet } from "./slips.jsx";

/** @import {Group, Roster, Tab} from "../types" */
/** @import {Slips} from "./slips.jsx" */

/** @param {{group: Group, student: Roster[number], issue: (ids: string[]) => unknown}} props */
function StudentActions({ group, student: { id, active, has_password }, issue }) {
  const which = { class: group.number, student: id };
  const reset = async () => (!has_password || (await ask(t("confirm-reset", { id })))) && issue([id]);
  const toggle = () => post("classes/{class}/active", { ...which, active: !active }).then(redraw);
  const erase = async () =>
    (await ask(t("confirm-erase", { id }), { word: id })) &&
    post("classes/{class}/erase", which).then(redraw);
  return (
    <span class="row links">
      <Action label={t("reset-password")} look="link" run={reset} />
      <Action label={t(active ? "deactivate" : "activate")} look="link" run={toggle} />
      <a href={address("classes/{class}/student-data", which)}>{t("their-data")}</a>
      {!group.assistant && <Action label={t("erase")} look="link" run={erase} />}
    </span>
  );
}

/** @param {{group: Group, students: Roster}} props */
function RosterView({ group, students }) {
  const [slips, setSlips] = useState(/** @type {Slips | null} */ (null));
  const show = (/** @type {Slips | null} */ issued) => {
    setSlips(issued);
    return redraw();
  };
  if (slips) return <SlipSheet slips={slips} back={() => show(null)} />;
  const issue = (/** @type {string[]} */ ids) =>
    post("classes/{class}/passwords", { class: group.number, students: ids }).then(show);
  const waiting = students.filter((student) => student.active && !student.has_password).length;
  const absent = students.filter((student) => student.active && student.has_password && !student.signed_in);
  const reissue = async () =>
    (await ask(t("confirm-reissue", { count: absent.length }))) && issue(absent.map(({ id }) => id));
  const rows = students.map((student) => [
    student.id,
    student.name,
    !student.active ? t("inactive") : !student.has_password && t("no-password"),
    <StudentActions key={student.id} group={group} student={student} issue={issue} />,
  ]);
  return (
    <>
      {waiting > 0 && (
        <div class="card row">
          <span class="grow">{t("need-passwords", { count: waiting })}</span>
          <Action label={t("make-slips")} look="primary" run={() => issue([])} />
          <LoopbackWarning />
        </div>
      )}
      {absent.length > 0 && (
        <div class="card row">
          <span class="grow">{t("not-signed-in", { count: absent.length })}</span>
          <Action label={t("reissue-slips")} run={reissue} />
        </div>
      )}
      {!group.closed && <RosterImport group={group} />}
      {students.length > 0 && (
        <Section title={t("students")}>
          <Table
            label={t("students")}
            head={[t("student-id"), t("name"), t("state"), t("actions")]}
            rows={rows}
          />
        </Section>
      )}
    </>
  );
}

/** @type {Tab} */
export const rosterTab = async (group) => (
  <RosterView group={group} students={await get("classes/{class}/roster", { class: group.number })} />
);
