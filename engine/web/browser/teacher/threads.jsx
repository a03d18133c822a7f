import { get } from "../api.js";
import { Action } from "../form.jsx";
import { redrawWith } from "../navigation.js";
import { t } from "../words.js";
import { NamesSwitch } from "./names.jsx";
import { ThreadView } from "./thread.jsx";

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
      return { threads, left: reply.total - threads.length };
  }
}

/**
 * @param {Group} group
 * @param {Values} filter
 * @param {string} none what to say if there is no such thread
 */
async function threadList(group, filter, none) {
  const { threads, left } = await loadThreads(group, filter, history.state?.wanted ?? threadsInAPage);
  if (threads.length === 0) return <p>{none}</p>;
  const more = () => redrawWith({ wanted: threads.length + threadsInAPage });
  return (
    <div>
      {threads.map((thread) => (
        <ThreadView key={thread.turns[0].id} group={group} thread={thread} />
      ))}
      {left > 0 && (
        <p>
          <Action label={t("more", { count: left })} run={more} />
        </p>
      )}
    </div>
  );
}

/** @type {Tab} */
export const threadsTab = async (group, filter) => (
  <>
    <div class="row tools">
      <Action label={`← ${t("back")}`} look="quiet" run={() => history.back()} />
      <NamesSwitch />
    </div>
    <h2>{t("who-typed-what")}</h2>
    {await threadList(group, filter, t("no-answers"))}
  </>
);

/** @type {Tab} */
export async function questionsTab(group, query) {
  const [questions, other] = query.questions === "all" ? ["all", "waiting"] : ["waiting", "all"];
  return (
    <>
      <h2>{t(`questions-${questions}`)}</h2>
      {await threadList(group, { questions }, t("no-questions"))}
      <p>
        <a href={`#/class/${group.number}/questions?questions=${other}`}>{t(`questions-${other}`)}</a>
      </p>
    </>
  );
}
