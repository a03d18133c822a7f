import { get, post, refreshSession } from "../api.js";
import { Field, Fold, Section, Submit, Table, verbatim } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { t } from "../words.js";
import { AssignmentForm } from "./assignment-form.jsx";
import { CourseList } from "./course-list.jsx";
import { shownName } from "./names.jsx";

/** @import {Replies} from "replies" */
/** @import {Group, Tab} from "../types" */
/** @typedef {NonNullable<Replies["GET classes/{class}/course"]>} Course */

/** If Misstep had to leave its frame for a window, the platform still waits in that frame. */
function waitingFrame() {
  try {
    return opener?.location.pathname === "/lti/login" ? /** @type {Window} */ (opener) : window;
  } catch {
    return window;
  }
}

/** @param {Replies["POST classes/{class}/course/pick"]} link */
function returnToPlatform({ url, jwt }) {
  const frame = waitingFrame();
  const form = Object.assign(frame.document.createElement("form"), { method: "post", action: url });
  form.append(
    Object.assign(frame.document.createElement("input"), { type: "hidden", name: "JWT", value: jwt }),
  );
  frame.document.body.appendChild(form).submit();
  if (frame !== window) frame.addEventListener("pagehide", () => close());
}

/** @type {(group: Group, pick: string) => ReturnType<Tab>} */
async function picker(group, pick) {
  const [assignments, shelf, students] = await Promise.all([
    get("classes/{class}/assignments", { class: group.number }),
    get("library", { usable: true }),
    get("classes/{class}/roster", { class: group.number }),
  ]);
  const use = (/** @type {number} */ assignment) =>
    post("classes/{class}/course/pick", { class: group.number, pick, assignment }).then(returnToPlatform);
  return (
    <Section title={t("pick-assignment")}>
      <ul class="problems">
        {assignments.map(({ assignment, title }) => (
          <li key={assignment}>
            {title} <Action label={t("use-in-course")} look="primary" run={() => use(assignment)} />
          </li>
        ))}
      </ul>
      <Fold summary={t("new-assignment")} open={assignments.length === 0 || undefined}>
        <AssignmentForm {...{ group, shelf, students }} />
      </Fold>
    </Section>
  );
}

/** @param {{group: Group, activity: Course["activities"][number]}} props */
function Deliveries({
  group,
  activity: { id, title, is_graded, awaits_release, sent, waiting, undelivered },
}) {
  const rows = undelivered.map(({ student, name, why, is_retried }) => [
    shownName(student, name),
    `${why} ${t(is_retried ? "is-retried" : "not-retried")}`,
  ]);
  const again = () =>
    post("classes/{class}/course/resend", { class: group.number, activity: id }).then(redraw);
  return (
    <article class="card">
      <h3>{title}</h3>
      <p>
        {!is_graded
          ? t("no-column")
          : awaits_release
            ? t("awaits-release")
            : t("delivery-counts", { sent, waiting, failed: rows.length })}
      </p>
      {rows.length > 0 && <Table label={title} head={[t("student"), t("why-not")]} rows={rows} />}
      {is_graded && !awaits_release && <Action label={t("send-again")} run={again} />}
    </article>
  );
}

const JoinAccount = () => (
  <Fold summary={t("have-account")}>
    <p class="note">{t("have-account-help")}</p>
    <Form send={(values) => post("join-account", values).then(refreshSession).then(redraw)}>
      <div class="fields">
        <Field label={t("teacher-id")} name="id" required {...verbatim} />
        <Field label={t("password")} name="password" type="password" required />
      </div>
      <Submit>{t("join-accounts")}</Submit>
    </Form>
  </Fold>
);

/** @type {Tab} */
export async function courseTab(group, { pick, lost }) {
  const [course, classes] = await Promise.all([
    get("classes/{class}/course", { class: group.number }),
    get("classes"),
  ]);
  if (!course) return <p>{t("no-course")}</p>;
  const { title, platform, has_own_account, students, linked_students, activities } = course;
  return (
    <>
      <p>{t("course-of", { title, platform })}</p>
      {lost && <p class="aside">{t("link-lost")}</p>}
      {pick && (await picker(group, pick))}
      {!has_own_account && <JoinAccount />}
      <p>{t("linked-students", { linked: linked_students, count: students })}</p>
      {!group.assistant && (
        <CourseList
          group={group}
          others={classes.filter(({ number, closed }) => number !== group.number && !closed)}
        />
      )}
      {!pick && (
        <Section title={t("grades-sent")}>
          {activities.length === 0 && <p class="note">{t("no-activities")}</p>}
          {activities.map((activity) => (
            <Deliveries key={activity.id} group={group} activity={activity} />
          ))}
        </Section>
      )}
    </>
  );
}
