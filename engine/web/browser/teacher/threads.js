import { get, post } from "../api.js";
import { button, field, fold, form, submit } from "../controls.js";
import { h, redraw, rich } from "../dom.js";
import { turnView } from "../turn.js";
import { t } from "../words.js";
import { namesSwitch, shownName } from "./names.js";

/** @import {Group} from "./classes.js" */
/** @typedef {import("../turn.js").Turn & {at: string, sure: boolean, mistakes: string[], slip?: string}} Turn */
/** @typedef {{student: string, name: string, title: string, number: number, statement: string, ask: string, answer: string, given: Record<string, number>, labels: Record<string, string[]>, turns: Turn[]}} Thread */

/**
 * @param {Group} group
 * @param {Turn} turn
 */
function teachersNotes(group, turn) {
  const send = (/** @type {string} */ path) => (/** @type {object} */ values) =>
    post(`${group.path}/${path}`, values).then(redraw);
  const override = (/** @type {Record<string, string>} */ { score, reason }) =>
    send(`attempts/${turn.id}/override`)({ score: Number(score) / 100, reason });
  return h(
    "div",
    {},
    h(
      "small",
      {},
      [turn.at, ...turn.mistakes].join(" · "),
      turn.slip && [" · ", h("code", {}, turn.slip)],
      !turn.sure && ` (${t("not-sure")})`,
    ),
    turn.disputes
      ?.filter(({ reply }) => !reply)
      .map(({ id }) =>
        form(
          {},
          send(`disputes/${id}`),
          field(t("reply"), h("textarea", { name: "reply", required: true, maxlength: 5000, rows: 2 })),
          submit(t("send")),
        ),
      ),
    turn.move === "answer" &&
      !group.closed &&
      fold(
        t("override"),
        form(
          {},
          override,
          h(
            "div",
            { class: "fields" },
            field(t("score-percent"), {
              name: "score",
              type: "number",
              min: 0,
              max: 100,
              step: "any",
              value: 100,
              required: true,
            }),
            field(t("reason"), { name: "reason", required: true }, t("reason-help")),
          ),
          submit(t("save")),
        ),
      ),
  );
}

/**
 * @param {Group} group
 * @param {Thread} thread
 */
function threadView(group, thread) {
  const numbers = Object.entries(thread.given)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");
  return h(
    "article",
    { class: "card thread" },
    h(
      "div",
      {},
      h("h3", {}, shownName(thread.student, thread.name)),
      h("p", { class: "kicker" }, rich("span", thread.title), ` (${thread.number})`),
      rich("div", thread.ask),
      h("p", { class: "note" }, numbers),
      h("p", {}, h("b", {}, t("right-answer")), " ", rich("span", thread.answer)),
      fold(t("statement"), rich("div", thread.statement)),
    ),
    h(
      "ol",
      { class: "turns" },
      thread.turns.map((turn) => turnView(turn, teachersNotes(group, turn))),
    ),
  );
}

/**
 * Every thread of an assignment, with nothing to fill in, and what each can be found by.
 * @param {Group} group
 * @param {string} assignment
 */
export async function readOnlyThreads(group, assignment) {
  const all = [];
  for (;;) {
    /** @type {{total: number, threads: Thread[]}} */
    const { total, threads } = await get(`${group.path}/threads`, {
      assignment,
      skip: all.length,
      count: 500,
    });
    for (const thread of threads) {
      const view = threadView({ ...group, closed: true }, thread);
      // Browsers set MathML by themselves, without KaTeX's fonts.
      for (const extra of view.querySelectorAll("form, .katex-html")) extra.remove();
      all.push({ view, labels: thread.labels });
    }
    if (all.length >= total) return all;
  }
}

/**
 * @param {Group} group
 * @param {Record<string, string>} filter
 * @param {number} skip
 * @returns {Promise<HTMLElement | null>}
 */
async function threadList(group, filter, skip = 0) {
  /** @type {{total: number, threads: Thread[]}} */
  const { total, threads } = await get(`${group.path}/threads`, { ...filter, skip });
  const shown = skip + threads.length;
  const more = button(t("more", { count: total - shown }), async () =>
    more.replaceWith((await threadList(group, filter, shown)) ?? ""),
  );
  return total > 0
    ? h(
        "div",
        {},
        threads.map((thread) => threadView(group, thread)),
        shown < total && h("p", {}, more),
      )
    : null;
}

/**
 * @param {Group} group
 * @param {Record<string, string>} filter
 */
export async function threadsTab(group, filter) {
  return [
    h(
      "div",
      { class: "row tools" },
      button(`← ${t("back")}`, () => history.back(), "quiet"),
      namesSwitch(),
    ),
    h("h2", {}, t("who-typed-what")),
    (await threadList(group, filter)) ?? h("p", {}, t("no-answers")),
  ];
}

/**
 * @param {Group} group
 * @param {Record<string, string>} query
 */
export async function questionsTab(group, { questions = "waiting" }) {
  const other = questions === "all" ? "waiting" : "all";
  return [
    h("h2", {}, t(`questions-${questions === "all" ? "all" : "waiting"}`)),
    (await threadList(group, { questions })) ?? h("p", {}, t("no-questions")),
    h(
      "p",
      {},
      h("a", { href: `#/class/${group.number}/questions?questions=${other}` }, t(`questions-${other}`)),
    ),
  ];
}
