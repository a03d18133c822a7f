import { get, post, refreshSession } from "../api.js";
import { Field, Fold, Section, Select, Submit } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Action, Form } from "../form.jsx";
import { go, redraw } from "../navigation.js";
import { t } from "../words.js";
import { AssignmentForm, sendEdit, showWarnings } from "./assignment-form.jsx";
import { audienceOf } from "./audience.jsx";
import { TimeField } from "./fields.jsx";
import { shownName } from "./names.jsx";
import { useTitles } from "./search.jsx";

/** @import {Replies} from "replies" */
/** @import {Assignment, Group, Roster, Shelf, Tab, Values} from "../types" */

/** @param {{group: Group, assignment: Assignment, shelf: Shelf, others: Replies["GET classes"], students: Roster}} props */
function AssignmentCard({ group, assignment, shelf, others, students }) {
  const linkTo = useTitles(assignment.problems, shelf.rows);
  const which = { class: group.number, assignment: assignment.assignment };
  const extend = (/** @type {Values} */ values) => {
    const replaces = assignment.extensions.find(({ student }) => student === values.student)?.due ?? "";
    return sendEdit((preview) =>
      post("classes/{class}/assignments/{assignment}/extension", { ...values, ...which, replaces, preview }),
    );
  };
  const copy = async (/** @type {Values} */ { to }) => {
    await showWarnings(await post("classes/{class}/assignments/{assignment}/copy", { ...which, to }));
    await go(`/class/${to}/assignments`);
  };
  const withdraw = async () =>
    (await ask(t("confirm-withdraw"))) &&
    post("classes/{class}/assignments/{assignment}/withdraw", which).then(redraw);
  const link = (/** @type {string} */ tab, /** @type {string} */ label) => (
    <a href={`#/class/${group.number}/${tab}?assignment=${assignment.assignment}`}>{label}</a>
  );
  const tryIt = async () => {
    await post("classes/{class}/trial", { class: group.number });
    await refreshSession();
    await go("/");
  };
  return (
    <article class="card">
      <h2>{assignment.title}</h2>
      <p class="note">{`${assignment.opens} → ${assignment.due || t("no-due")}`}</p>
      {assignment.exam && (
        <p class="note">
          {assignment.minutes ? t("exam-of-minutes", { count: assignment.minutes }) : t("exam")}
        </p>
      )}
      {assignment.draw > 0 && <p class="note">{t("draws", { count: assignment.draw })}</p>}
      {!assignment.for_all && (
        <p class="note">{`${t("for-whom")}: ${audienceOf(assignment) || t("nobody")}`}</p>
      )}
      <ol>
        {assignment.problems.map((id) => (
          <li>{linkTo(id)}</li>
        ))}
      </ol>
      {assignment.extensions.map(({ student, due }) => (
        <p key={student} class="note">
          {t("extended", { student: shownName(student), due })}{" "}
          <Action label={t("remove")} look="link" run={() => extend({ student })} />
        </p>
      ))}
      <p class="row links">
        {assignment.exam && link("exam", t("watch-exam"))}
        {link("report", t("tab-report"))}
        {link("marking", t("marking"))}
        {link("paper", t("print-copies"))}
        <Action label={t("try-as-student")} look="link" run={tryIt} />
        <Action label={t("withdraw")} look="link" run={withdraw} />
      </p>
      <Fold summary={t("edit")}>
        <AssignmentForm group={group} shelf={shelf} students={students} old={assignment} />
      </Fold>
      {students.length > 0 && (
        <Fold summary={t("give-extension")}>
          <Form send={extend}>
            <div class="fields">
              <Field label={t("student")}>
                <Select name="student" options={students.map(({ id, name }) => [id, `${id} ${name}`])} />
              </Field>
              <TimeField label={t("due")} name="due" time={assignment.due} required />
            </div>
            <Submit>{t("save")}</Submit>
          </Form>
        </Fold>
      )}
      {others.length > 0 && (
        <Fold summary={t("copy-to")}>
          <Form send={copy}>
            <Field label={t("class")} help={assignment.for_all ? "" : t("copy-is-for-all")}>
              <Select name="to" options={others.map(({ number, id, title }) => [number, title || id])} />
            </Field>
            <Submit>{t("copy")}</Submit>
          </Form>
        </Fold>
      )}
    </article>
  );
}

/** @type {Tab} */
export async function assignmentsTab(group, { add }) {
  const [assignments, shelf, classes, students] = await Promise.all([
    get("classes/{class}/assignments", { class: group.number }),
    get("library", { usable: true }),
    get("classes"),
    get("classes/{class}/roster", { class: group.number }),
  ]);
  const others = classes.filter(({ number, closed }) => number !== group.number && !closed);
  return (
    <>
      {assignments.map((assignment) => (
        <AssignmentCard key={assignment.assignment} {...{ group, assignment, shelf, others, students }} />
      ))}
      {!group.closed && (
        <Section id="new-assignment" title={t("new-assignment")}>
          <AssignmentForm group={group} shelf={shelf} students={students} add={add} />
        </Section>
      )}
    </>
  );
}
