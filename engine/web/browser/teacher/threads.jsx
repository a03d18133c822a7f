import { get, post } from "../api.js";
import { Action } from "../form.jsx";
import { redrawWith } from "../navigation.js";
import { t } from "../words.js";
import { filterIn, NamesSwitch } from "./names.jsx";
import { HandScore, ThreadView } from "./thread.jsx";

/** @import {Group, Tab, Thread, Values} from "../types" */

const threadsInAPage = 60;
const mostInAReply = 500;

/**
 * @param {Group} group
 * @param {Values} filter
 * @param {number} wanted
 */
export async function loadThreads(group, filter, wanted) {
  /** @type {Thread[]} */
  const threads = [];
  for (;;) {
    const range = { skip: threads.length, count: Math.min(wanted - threads.length, mostInAReply) };
    const reply = await get("classes/{class}/threads", { ...filter, ...range, class: group.number });
    threads.push(...reply.threads);
    if (threads.length >= Math.min(wanted, reply.total))
      return { threads, left: reply.total - threads.length, markable: reply.markable };
  }
}

/**
 * @param {Group} group
 * @param {Values} filter
 * @param {string} none what to say if there is no such thread
 */
async function threadList(group, filter, none) {
  const { threads, left, markable } = await loadThreads(
    group,
    filter,
    history.state?.wanted ?? threadsInAPage,
  );
  const unanswered = markable.map(({ assignment, title, part, number }) => (
    <HandScore
      key={`${assignment} ${part}`}
      summary={t("mark-part", { title, number })}
      name={`${filter.student} ${assignment} ${filter.problem} ${part}`}
      replaces={0}
      save={(fields) =>
        post("classes/{class}/marks", { ...filter, ...fields, class: group.number, assignment, part })
      }
    />
  ));
  const more = () => redrawWith({ wanted: threads.length + threadsInAPage });
  return (
    <div>
      {threads.length === 0 && <p>{none}</p>}
      {threads.map((thread) => (
        <ThreadView key={`${thread.turns[0].id} ${thread.part}`} group={group} thread={thread} />
      ))}
      {left > 0 && (
        <p>
          <Action label={t("more", { count: left })} run={more} />
        </p>
      )}
      {!group.closed && unanswered.length > 0 && <div class="card">{unanswered}</div>}
    </div>
  );
}

/** @type {Tab} */
export const threadsTab = async (group, query) => (
  <>
    <div class="row tools">
      <Action label={`← ${t("back")}`} look="quiet" run={() => history.back()} />
      <NamesSwitch />
    </div>
    <h2>{t("who-typed-what")}</h2>
    {await threadList(group, filterIn(query), t("no-answers"))}
  </>
);

/** @type {Tab} */
export async function questionsTab(group, query) {
  const [questions, other] = query.questions === "all" ? ["all", "waiting"] : ["waiting", "all"];
  return (
    <>
      <h2>{t(`questions-${questions}`)}</h2>
      <NamesSwitch />
      {await threadList(group, { questions }, t("no-questions"))}
      <p>
        <a href={`#/class/${group.number}/questions?questions=${other}`}>{t(`questions-${other}`)}</a>
      </p>
    </>
  );
}
