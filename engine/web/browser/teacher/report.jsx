import { get } from "../api.js";
import { Section, Select } from "../controls.jsx";
import { Action } from "../form.jsx";
import { go } from "../navigation.js";
import { t } from "../words.js";
import { FeedbackTable } from "./feedback.jsx";
import { IdeaActions, Outcomes } from "./follow-up.jsx";
import { NamesSwitch, queryFor, shownName } from "./names.jsx";
import { Days, HeatMap, Mastery, Mistakes, Parts, Slips, ToActOn } from "./report-sections.jsx";
import { saveAsPage } from "./save-page.jsx";

/** @import {Props} from "./report-sections.jsx" */

/** @param {Props & {scope: string}} props */
function ReportBody({ scope, ...props }) {
  const { students, attempts, problems, outcomes, doubtful } = props.report;
  const doubted = (/** @type {typeof doubtful[number]} */ { problem, id, name, denied }) => [
    props.link({ problem, ...(denied > 0 ? { denied: id } : { mistake: id }) }, name),
    <div>
      <small>{props.title(problem)}</small>
    </div>,
  ];
  return (
    <div>
      <p class="note">{`${scope} · ${t("report-summary", { students: students.length, attempts })}`}</p>
      <ToActOn {...props} />
      {outcomes.length > 0 && (
        <Section title={t("does-it-last")}>
          <Outcomes {...props} />
        </Section>
      )}
      {problems.length > 0 && (
        <Section title={t("scores")}>
          <HeatMap {...props} />
        </Section>
      )}
      {props.report.slips.length > 0 && (
        <Section title={t("slips-in-working")}>
          <Slips {...props} />
        </Section>
      )}
      {attempts > 0 && (
        <>
          <div class="pair">
            <Section title={t("mastery")}>
              <Mastery {...props} />
            </Section>
            <Section title={t("over-time")}>
              <Days {...props} />
            </Section>
          </div>
          <Section title={t("each-part")}>
            <Parts {...props} />
          </Section>
          <Section title={t("mistakes")}>
            <p class="note">{t("hints-help")}</p>
            <Mistakes {...props} />
          </Section>
        </>
      )}
      {doubtful.length > 0 && (
        <Section title={t("doubtful-feedback")}>
          <p class="note">{t("doubtful-help")}</p>
          <FeedbackTable rows={doubtful} label={doubted} />
        </Section>
      )}
    </div>
  );
}

/** @type {import("../types").Tab} */
export async function reportTab(group, { assignment = "0" }) {
  const [report, assignments] = await Promise.all([
    get("classes/{class}/report", { class: group.number, assignment }),
    get("classes/{class}/assignments", { class: group.number }),
  ]);
  const base = `/class/${group.number}`;
  if (report.students.length === 0) return <p>{t("no-students-yet")}</p>;
  const names = new Map(report.students.map(({ id, name }) => [id, name]));
  const sorted = [...names.values()].sort();
  const shared = new Set(sorted.filter((name, i) => name === sorted[i - 1]));
  const scopes = [["0", t("all-work")], ...assignments.map((each) => [String(each.assignment), each.title])];
  const body = () => (
    <ReportBody
      report={report}
      scope={(scopes.find(([id]) => id === assignment) ?? scopes[0])[1]}
      link={(filter, label) => (
        <a href={`#${base}/threads?${queryFor({ ...filter, assignment })}`}>{label}</a>
      )}
      name={(id) => shownName(id, names.get(id), !shared.has(names.get(id) ?? ""))}
      title={(id) => report.problems.find((problem) => problem.id === id)?.title ?? id}
      act={(idea) => <IdeaActions key={idea.id} group={group} idea={idea} />}
    />
  );
  return (
    <>
      <div class="row tools">
        <Select
          aria-label={t("assignment")}
          options={scopes}
          chosen={assignment}
          onChange={(event) => go(`${base}/report?assignment=${event.currentTarget.value}`)}
        />
        <NamesSwitch />
        {report.problems.some(({ asks_why }) => asks_why) && (
          <a href={`#${base}/reflections?assignment=${assignment}`}>{t("their-words")}</a>
        )}
        <span class="grow" />
        <Action label={t("print")} look="quiet" run={() => print()} />
        <Action label={t("save-page")} look="quiet" run={() => saveAsPage(group, assignment, body())} />
      </div>
      {body()}
    </>
  );
}
