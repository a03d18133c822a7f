import { useEffect } from "preact/hooks";
import { get, post } from "../api.js";
import { code, Field, Fold, Select, Submit, Table } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Action, Form } from "../form.jsx";
import { redraw } from "../navigation.js";
import { onAClock, t } from "../words.js";
import { TimeField } from "./fields.jsx";
import { NamesSwitch, shownName } from "./names.jsx";

/** @import {Group, Tab, Values} from "../types" */
/** @typedef {{group: Group, exam: import("replies").Replies["GET classes/{class}/assignments/{assignment}/sittings"]}} Props */

const pollPause = 3000;
const states = ["writing", "waiting", "early", "finished", "missed"];

/** @param {Props} props */
function Release({ group, exam: { assignment, release, students } }) {
  const which = { class: group.number, assignment };
  const absent = students.filter(({ state }) => state === "waiting" || state === "early").length;
  const button = (/** @type {string} */ what) => {
    const run = async () => {
      const queue =
        what === "nothing" ? [] : await get("classes/{class}/assignments/{assignment}/queue", which);
      const waiting = queue.reduce((sum, part) => sum + part.waiting, 0);
      const warning = [
        t(`confirm-release-${what}`),
        what !== "nothing" && absent > 0 && t("closes-to-absent", { count: absent }),
        waiting > 0 && t("still-to-look-at", { count: waiting }),
      ];
      if (await ask(warning.filter(Boolean).join("\n\n")))
        await post("classes/{class}/assignments/{assignment}/release", { ...which, what }).then(redraw);
    };
    return (
      what !== release && (
        <Action
          key={what}
          label={t(`give-out-${what}`)}
          look={what === "nothing" ? "link" : "plain"}
          run={run}
        />
      )
    );
  };
  return (
    <p class="row">
      <b>{t(`released-${release}`)}</b>
      {[release === "nothing" && button("marks"), button("solutions"), button("nothing")]}
    </p>
  );
}

/** @param {Props} props */
function Allowances({ group, exam: { assignment, extra_minutes, students } }) {
  const which = { class: group.number, assignment };
  const names = students.map(({ student, name }) => [student, shownName(student, name)]);
  const addTime = (/** @type {Values} */ { student, minutes }) => {
    const had = students.find((each) => each.student === student)?.extra_minutes ?? extra_minutes;
    return post("classes/{class}/assignments/{assignment}/extra-time", {
      ...which,
      student: student || undefined,
      minutes: Math.max(0, had + Number(minutes)),
      replaces: String(had),
    }).then(redraw);
  };
  const again = async (/** @type {Values} */ values) =>
    (await ask(t("confirm-second-sitting"))) &&
    post("classes/{class}/assignments/{assignment}/second-sitting", { ...values, ...which }).then(redraw);
  return (
    <>
      <Fold summary={t("add-time")}>
        <Form send={addTime}>
          <div class="fields">
            <Field label={t("for-whom")}>
              <Select name="student" options={[["", t("all-candidates")], ...names]} />
            </Field>
            <Field
              label={t("minutes-to-add")}
              help={t("minutes-to-add-help")}
              name="minutes"
              type="number"
              required
            />
          </div>
          <Submit>{t("save")}</Submit>
        </Form>
      </Fold>
      <Fold summary={t("second-sitting")}>
        <Form send={again}>
          <div class="fields">
            <Field label={t("student")}>
              <Select name="student" options={names} />
            </Field>
            <TimeField label={t("sit-until")} help={t("sit-until-help")} name="due" time="" />
          </div>
          <Submit>{t("save")}</Submit>
        </Form>
      </Fold>
    </>
  );
}

/** @param {Props} props */
function Hall({ group, exam }) {
  useEffect(() => {
    let timer = 0;
    const poll = () => (timer = setTimeout(() => redraw().then(() => timer && poll()), pollPause));
    poll();
    return () => (clearTimeout(timer), (timer = 0));
  }, []);
  const { assignment, title, minutes, extra_minutes, closes, students } = exam;
  const counts = states.map((state) => ({
    state,
    count: students.filter((each) => each.state === state).length,
  }));
  const rows = students
    .toSorted((a, b) => states.indexOf(a.state) - states.indexOf(b.state))
    .map((row) => [
      <th scope="row">{shownName(row.student, row.name)}</th>,
      t(`sitting-${row.state}`) +
        (row.sitting > 1 ? ` (${t("sitting-number", { number: row.sitting })})` : ""),
      row.saved,
      row.seconds_since_save !== null &&
        row.state === "writing" &&
        t("ago", { time: onAClock(row.seconds_since_save) }),
      row.seconds_left !== null && onAClock(row.seconds_left),
      row.extra_minutes > 0 && `+${row.extra_minutes}`,
    ]);
  const terms = [
    minutes > 0 && t("exam-of-minutes", { count: minutes }),
    extra_minutes > 0 && t("extra-for-all", { count: extra_minutes }),
    closes && t("exam-closes", { time: closes }),
  ];
  return (
    <>
      <h2>{title}</h2>
      <p class="note">{terms.filter(Boolean).join(" · ")}</p>
      {exam.code && (
        <p>
          {t("start-code")}: {code(exam.code)}
        </p>
      )}
      <p class="row links">
        <a href={`#/class/${group.number}/marking?assignment=${assignment}`}>{t("marking")}</a>
        <a href={`#/class/${group.number}/report?assignment=${assignment}`}>{t("tab-report")}</a>
      </p>
      {!group.closed && [<Release group={group} exam={exam} />, <Allowances group={group} exam={exam} />]}
      <NamesSwitch />
      <p>
        {counts
          .filter(({ count }) => count > 0)
          .map(({ state, count }) => `${t(`sitting-${state}`)}: ${count}`)
          .join(" · ")}
      </p>
      <Table
        label={title}
        head={["student", "sitting-state", "parts-saved", "last-save", "time-left", "extra-minutes"].map(
          (key) => t(key),
        )}
        rows={rows}
      />
    </>
  );
}

/** @type {Tab} */
export const examTab = async (group, { assignment }) => (
  <Hall
    group={group}
    exam={await get("classes/{class}/assignments/{assignment}/sittings", { class: group.number, assignment })}
  />
);
