import { address, get, post } from "../api.js";
import { button, field, fold, form, submit, table, tick } from "../controls.js";
import { go, h, redraw } from "../dom.js";
import { percent, t } from "../words.js";

/** @import {Group} from "./classes.js" */
/** @typedef {{problem: string, title: string, id: string, instead: Record<string, string>, rightly: Record<string, string>, students: number, who: string[], attempts: number[], hint: {en: string, ko: string}, rubric: string}} Discovery */
/** @typedef {{verdict: string, score: number, mistakes: string[]}} Grading */
/** @typedef {{student: string, name: string, problem: string, before: number, after: number, answers: {part: string, answer: string, before: Grading, after: Grading}[]}} Change */

/**
 * @param {Group} group
 * @param {Discovery} found
 */
function discoveryCard(
  group,
  { problem, id, title, instead, rightly, students, who, attempts, hint, rubric },
) {
  const adopt = async (/** @type {object} */ values) => {
    await post(`${group.path}/discoveries`, { problem, id, instead, ...values });
    go(`/class/${group.number}/threads?${new URLSearchParams({ problem, mistake: id })}`);
  };
  const hintField = (/** @type {"en" | "ko"} */ lang) =>
    field(
      t(`first-hint-${lang}`),
      h("textarea", { name: `hint_${lang}`, lang, required: true, rows: 3 }, hint[lang]),
    );
  return h(
    "article",
    { class: "card" },
    h("h3", {}, title),
    table(
      title,
      [t("step"), t("they-did"), t("should-be")],
      Object.entries(instead).map(([step, formula]) =>
        [step, formula, rightly[step]].map((text) => h("code", {}, text)),
      ),
    ),
    h(
      "p",
      {},
      h(
        "a",
        { href: `#/class/${group.number}/threads?attempts=${attempts.slice(0, 500)}` },
        t("see-answers", { count: students }),
      ),
      " ",
      h("small", {}, who.join(", ")),
    ),
    fold(t("rubric-entry"), h("pre", {}, rubric)),
    !group.assistant &&
      form(
        {},
        adopt,
        field(t("mistake-name"), { name: "name", maxlength: 200 }),
        h("div", { class: "fields" }, hintField("en"), hintField("ko")),
        h("p", { class: "row" }, submit(t("adopt")), h("small", {}, t("adopt-help", { problem }))),
      ),
  );
}

/** @param {Group} group */
export async function discoveryTab(group) {
  /** @type {Discovery[]} */
  const found = await get(`${group.path}/discoveries`);
  return [
    h("h2", {}, t("discovery-title")),
    h("p", { class: "note" }, t("discovery-help")),
    found.length === 0 && h("p", {}, t("nothing-discovered")),
    found.map((each) => discoveryCard(group, each)),
  ];
}

/** @param {Change} change */
function changeRow({ student, name, problem, before, after, answers }) {
  const graded = (/** @type {Grading} */ { verdict, mistakes }) =>
    [t(`verdict-${verdict}`), ...mistakes].join(", ");
  const why = answers.map((each) =>
    h(
      "div",
      {},
      `${each.part}: `,
      h("code", {}, each.answer),
      ` ${graded(each.before)} → ${graded(each.after)}`,
    ),
  );
  return [
    name || student,
    problem,
    `${percent(before)} → ${percent(after)}`,
    why.length > 0 ? why : t("points-changed"),
  ];
}

/** @param {{student: string, problem: string, why: string}[]} unfit */
function leftAlone(unfit) {
  const reasons = [...new Set(unfit.map(({ problem, why }) => `${problem}: ${why}`))];
  return reasons.map((reason) => {
    const who = unfit
      .filter(({ problem, why }) => `${problem}: ${why}` === reason)
      .map(({ student }) => student);
    return h(
      "div",
      { class: "card" },
      h("p", {}, reason),
      fold(t("left-alone", { count: who.length }), who.join(", ")),
    );
  });
}

/**
 * @param {Group} group
 * @param {Record<string, string>} query
 */
export async function regradeTab(group, query) {
  const may_lower = query.may_lower === "true";
  /** @type {{preview: string, changed: number, kept: number, stale: number, changes: Change[], unfit: {student: string, problem: string, why: string}[], history: {by: string, at: string, changed: number, undone: boolean}[]}} */
  const { preview, changed, kept, stale, changes, unfit, history } = await get(`${group.path}/regrade`, {
    may_lower: String(may_lower),
  });
  const latest = history.find(({ undone }) => !undone);
  return [
    h("h2", {}, t("regrade-title")),
    h("p", { class: "note" }, t("regrade-help")),
    h(
      "p",
      {},
      changed > 0
        ? t("would-change", { count: changed })
        : t(stale > 0 ? "only-files-change" : "nothing-changes"),
      " ",
      kept > 0 && t("kept-credit", { count: kept }),
    ),
    changes.length > 0 &&
      table(t("preview"), [t("student"), t("problem"), t("score"), t("why")], changes.map(changeRow)),
    leftAlone(unfit),
    (kept > 0 || may_lower) &&
      tick(t("may-lower"), {
        checked: may_lower,
        onchange: () => go(`/class/${group.number}/regrade?may_lower=${!may_lower}`),
      }),
    stale > 0 &&
      h(
        "p",
        {},
        button(
          t("apply-regrade"),
          () => post(`${group.path}/regrade`, { may_lower, preview }).then(redraw),
          "primary",
        ),
      ),
    history.length > 0 &&
      h(
        "section",
        {},
        h("h2", {}, t("earlier-regrades")),
        table(
          t("earlier-regrades"),
          [t("when"), t("who"), t("changed"), t("state")],
          history.map((each) => [
            each.at,
            each.by,
            each.changed,
            each === latest
              ? button(t("undo"), () => post(`${group.path}/undo-regrade`, { preview }).then(redraw), "quiet")
              : each.undone && t("undone"),
          ]),
        ),
      ),
  ];
}

/** @param {Group} group */
export async function exportTab(group) {
  return h(
    "div",
    { class: "cards" },
    ["xlsx", "canvas", "moodle", "log-xlsx", "log"].map((format) =>
      h(
        "div",
        { class: "card" },
        h("h2", {}, h("a", { href: address(`${group.path}/export/${format}`) }, t(`export-${format}`))),
        h("p", { class: "note" }, t(`export-${format}-help`)),
      ),
    ),
  );
}
