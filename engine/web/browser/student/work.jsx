import { get, session } from "../api.js";
import { Fold, Meter, Section } from "../controls.jsx";
import { Action } from "../form.jsx";
import { Rich } from "../rich.jsx";
import { percent, t } from "../words.js";
import { examPage } from "./exam.jsx";
import { openProblem } from "./moves.js";
import { ReplyList } from "./replies.jsx";

/** @import {Opening, Work} from "../types" */

/** @param {{assignment: NonNullable<Opening["assignment"]>, titled?: boolean}} props */
export const Terms = ({ assignment: { title, due, late, rules, exam }, titled }) => (
  <div class="terms">
    {titled && <b>{title}</b>}
    {due && (
      <p class={late && !exam ? "overdue" : ""}>
        {t(exam ? "exam-closes" : late ? "was-due" : "due-at", { time: due })}
      </p>
    )}
    <Fold summary={t("how-scored")}>
      <ul>
        {rules.map((rule) => (
          <li>{rule}</li>
        ))}
      </ul>
    </Fold>
  </div>
);

/** @param {{rows: Work["chapters"][number]["problems"]}} props */
const ProblemList = ({ rows }) => (
  <ul class="problems">
    {rows.map((row) => (
      <li key={row.problem} class={row.state}>
        {row.locked ? (
          <Rich html={row.title} />
        ) : (
          <Action label={<Rich html={row.title} />} look="link" run={() => openProblem(row)} />
        )}
        <small>
          {row.locked
            ? t("locked")
            : [
                row.points !== undefined && t("weight", { count: row.points }),
                row.state !== "new" && t(`state-${row.state}`),
                row.state !== "new" && (row.state !== "pending" || row.score > 0) && percent(row.score),
              ]
                .filter(Boolean)
                .join(" · ")}
        </small>
      </li>
    ))}
  </ul>
);

/** @param {{chapters: Work["chapters"]}} props */
export const Chapters = ({ chapters }) => (
  <>
    {chapters.map(({ title, problems }) => [
      title && <Rich as="h3" html={title} />,
      <ProblemList rows={problems} />,
    ])}
  </>
);

/** @param {{next: NonNullable<Work["next"]>}} props */
export const UpNext = ({ next }) => (
  <section class="card">
    <p class="kicker">{t("up-next")}</p>
    <Rich as="h2" html={next.title} />
    <p>{t(`why-${next.reason}`)}</p>
    <Action
      label={t(next.reason === "exam" ? "to-the-exam" : next.state === "begun" ? "continue" : "start")}
      look="primary"
      run={() => openProblem(next, next.state === "solved" || next.state === "finished")}
    />
  </section>
);

/** @param {{assignment: Work["assignments"][number]}} props */
function Assigned({ assignment }) {
  const { id, title, score, pending, exam, problems } = assignment;
  const isSealed = exam?.release === "nothing";
  return (
    <section>
      <header>
        <h2>{title}</h2>
        {pending && <small>{t("some-to-be-marked")}</small>}
        {!isSealed && !(pending && score === 0) && <Meter share={score} />}
      </header>
      <Terms assignment={assignment} />
      {isSealed ? (
        <a href={`#/exam/${id}`}>{t(exam.state === "waiting" ? "to-the-exam" : `exam-${exam.state}`)}</a>
      ) : (
        <ProblemList rows={problems} />
      )}
    </section>
  );
}

/**
 * Where a link on a course page leads.
 * @param {Work["assignments"][number]} [assignment]
 */
const assignmentPage = (assignment) => (
  <>
    <h1>{t("my-work")}</h1>
    {assignment ? <Assigned assignment={assignment} /> : <p>{t("not-open-to-you")}</p>}
    <p>
      <a href="#/">{t("all-my-work")}</a>
    </p>
  </>
);

/** @type {import("../types").Page} */
export async function workPage(_, { assignment: linked }) {
  const { next, assignments, chapters, replies, explorers, checks, more } = await get("work");
  const only = assignments.find(({ id }) => id === Number(linked));
  if (linked) return only?.exam?.release === "nothing" ? examPage([linked], {}) : assignmentPage(only);
  const waitingCheck = next?.reason === "check" ? [] : checks.slice(0, 1);
  return (
    <>
      <p class="kicker">{session.student?.class_title || session.student?.class}</p>
      <h1>{t("my-work")}</h1>
      {next && <UpNext next={next} />}
      {replies.length > 0 && (
        <Section title={t("replies")}>
          <ReplyList replies={replies.filter(({ unread }) => unread)} />
          <a href="#/replies">{t("all-replies", { count: replies.length })}</a>
        </Section>
      )}
      {waitingCheck.length > 0 && (
        <Section title={t("short-check")}>
          <p class="note">{t("why-check")}</p>
          <ProblemList rows={waitingCheck} />
        </Section>
      )}
      {assignments.map((assignment) => (
        <Assigned key={assignment.id} assignment={assignment} />
      ))}
      {(more || chapters.length > 0) && (
        <Section title={t("practice")}>
          {more && <a href="#/find">{t("find-problem")}</a>}
          <Chapters chapters={chapters} />
        </Section>
      )}
      {explorers.length > 0 && (
        <Section title={t("explore")}>
          <ul class="problems">
            {explorers.map(({ problem, figure, title }) => (
              <li>
                <Rich as="a" html={title} href={`#/explore/${problem}/${figure}`} />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
