import { get, post } from "../api.js";
import { Field, Section, Submit } from "../controls.jsx";
import { Form } from "../form.jsx";
import { go } from "../navigation.js";
import { t } from "../words.js";
import { assignmentsTab } from "./assignments.jsx";
import { courseTab } from "./course.jsx";
import { discoveryTab } from "./discovery.jsx";
import { exportTab } from "./export.jsx";
import { ZoneField } from "./fields.jsx";
import { examTab } from "./invigilation.jsx";
import { markingTab } from "./marking.jsx";
import { paperTab } from "./paper.jsx";
import { practiceTab } from "./practice.jsx";
import { reflectionsTab } from "./reflections.jsx";
import { regradeTab } from "./regrade.jsx";
import { reportTab } from "./report.jsx";
import { rosterTab } from "./roster.jsx";
import { settingsTab } from "./settings.jsx";
import { questionsTab, threadsTab } from "./threads.jsx";

/** @type {Record<string, Record<string, import("../types").Tab>>} By what a teacher comes to do. */
const purposes = {
  follow: { report: reportTab, questions: questionsTab, discovery: discoveryTab },
  set: { assignments: assignmentsTab, practice: practiceTab },
  grade: { regrade: regradeTab, export: exportTab },
  manage: { roster: rosterTab, course: courseTab, settings: settingsTab },
};

/** @type {Record<string, import("../types").Tab>} With those that only links lead to. */
const tabs = Object.assign(
  { reflections: reflectionsTab, exam: examTab, marking: markingTab, paper: paperTab },
  ...Object.values(purposes),
);

export async function classesPage() {
  const classes = await get("classes");
  return (
    <>
      <h1>{t("classes")}</h1>
      {classes.length === 0 && (
        <ol class="first-steps">
          {["class", "list", "assignment"].map((step) => (
            <li>{t(`first-${step}`)}</li>
          ))}
        </ol>
      )}
      <div class="cards">
        {classes.map(({ number, id, title, closed }) => (
          <div class="card">
            <h2>
              <a href={`#/class/${number}/report`}>{title || id}</a>
            </h2>
            <small>{closed ? `${id} · ${t("closed")}` : id}</small>
          </div>
        ))}
      </div>
      <Section title={t("new-class")}>
        <Form send={async (values) => go(`/class/${(await post("classes", values)).number}/roster`)}>
          <div class="fields">
            <Field label={t("title")} name="title" required maxLength={200} />
            <Field label={t("class-id")} help={t("class-id-help")} name="id" required maxLength={100} />
            <ZoneField zone={Intl.DateTimeFormat().resolvedOptions().timeZone} />
          </div>
          <Submit>{t("create-class")}</Submit>
        </Form>
      </Section>
    </>
  );
}

/** @type {import("../types").Page} */
export async function classPage([number, name = "report"], query) {
  const group = await get("classes/{class}", { class: number });
  const next = !query.pick && group.next_step;
  const link = (/** @type {string} */ tab) => (
    <a href={`#/class/${number}/${tab}`} aria-current={tab === name ? "page" : undefined}>
      {t(`tab-${tab}`)}
      {tab === "questions" && group.questions > 0 && <span class="count">{group.questions}</span>}
    </a>
  );
  return (
    <>
      <h1>{group.title || group.id}</h1>
      {group.closed && <p class="aside">{t("class-closed")}</p>}
      <nav class="tabs" aria-label={t("class-pages")}>
        {Object.entries(purposes).map(([purpose, pages]) => (
          <div>
            <small>{t(`tabs-${purpose}`)}</small>
            {Object.keys(pages)
              .filter((tab) => tab !== "course" || group.has_course)
              .map(link)}
          </div>
        ))}
      </nav>
      {next && next !== name && (
        <p class="aside next-step">
          {t(`next-${next}`)} <a href={`#/class/${number}/${next}`}>{t(`go-to-${next}`)}</a>
        </p>
      )}
      <div>{await (tabs[name] ?? threadsTab)(group, query)}</div>
    </>
  );
}
