import { get } from "../api.js";
import { bar, button, meter, select, table } from "../controls.js";
import { go, h } from "../dom.js";
import { percent, t } from "../words.js";
import { namesHidden, namesSwitch, shownName } from "./names.js";
import { saveAsPage } from "./save-page.js";
import { readOnlyThreads } from "./threads.js";

/** @import {Child} from "../dom.js" */
/** @typedef {{id: string, name: string, score: number, problems: Record<string, number>, mastery: Record<string, number>}} Student */
/** @typedef {"unaided" | "helped" | "unsolved" | "untried"} Outcome */

/**
 * @typedef {object} Report
 * @property {number} attempts
 * @property {{id: string, shared: boolean, name: string, students: number, who: string[], problems: string[]}[]} held
 * @property {{student: string, problem: string, part: string, number: number, tries: number, mistake: string | null}[]} stuck
 * @property {string[]} not_started
 * @property {Student[]} students
 * @property {{id: string, title: string, parts: ({id: string} & Record<Outcome, number>)[]}[]} problems
 * @property {Record<string, string>} skills
 * @property {{problem: string, id: string, name: string, students: number, holding: number, hints: {level: number, shown: number, right_after: number}[]}[]} mistakes
 * @property {{date: string, attempts: number, solved: number}[]} days
 */

/**
 * @typedef {object} Guide
 * @property {(filter: Record<string, string>, ...label: Child[]) => HTMLElement} link down to who typed what
 * @property {(id: string) => string} name
 * @property {(id: string) => string} title
 */

/** @type {Outcome[]} */
const outcomes = ["unaided", "helped", "unsolved", "untried"];

/**
 * The first few, and the rest on request.
 * @param {HTMLElement[]} items
 * @param {number} count
 * @param {string} none
 */
function shortList(items, count, none) {
  if (items.length === 0) return h("p", { class: "note" }, none);
  return [
    h("ul", {}, items.slice(0, count)),
    items.length > count &&
      h(
        "details",
        {},
        h("summary", {}, t("more", { count: items.length - count })),
        h("ul", {}, items.slice(count)),
      ),
  ];
}

/**
 * @param {Report} report
 * @param {Guide} guide
 */
function toActOn({ held, stuck, not_started, students }, { link, name, title }) {
  const ideas = held.map((idea) =>
    h(
      "li",
      {},
      link({ mistake: idea.id, ...(!idea.shared && { problem: idea.problems[0] }) }, h("b", {}, idea.name)),
      h("div", {}, t("held-by", { count: idea.students, total: students.length })),
      h("small", {}, idea.who.map(name).join(", ")),
    ),
  );
  const halted = [...new Set(stuck.map(({ student }) => student))].map((id) =>
    h(
      "li",
      {},
      link({ student: id }, h("b", {}, name(id))),
      stuck
        .filter(({ student }) => student === id)
        .map(({ student, problem, part, number, mistake }) =>
          h(
            "div",
            {},
            h(
              "small",
              {},
              link({ student, problem, part }, `${title(problem)} (${number})`),
              mistake && `: ${mistake}`,
            ),
          ),
        ),
    ),
  );
  return h(
    "div",
    { class: "cards act" },
    h("div", { class: "card" }, h("h2", {}, t("reteach")), shortList(ideas, 3, t("nothing-held"))),
    h("div", { class: "card" }, h("h2", {}, t("who-is-stuck")), shortList(halted, 5, t("nobody"))),
    h(
      "div",
      { class: "card" },
      h("h2", {}, t("not-started")),
      shortList(
        not_started.map((id) => h("li", {}, name(id))),
        10,
        t("nobody"),
      ),
    ),
  );
}

/**
 * @param {Report} report
 * @param {Guide} guide
 */
function heatMap({ students, problems }, { link, name }) {
  const cell = (/** @type {number | undefined} */ score, /** @type {Record<string, string>} */ filter) =>
    score === undefined
      ? h("td", { class: "heat" }, "·")
      : h("td", { class: `heat heat-${Math.floor(score * 4 + 1e-9)}` }, link(filter, percent(score)));
  const ordered = namesHidden() ? [...students].sort((a, b) => b.score - a.score) : students;
  return table(
    t("scores"),
    [t("student"), ...problems.map(({ title }) => title), t("total")],
    ordered.map(({ id, score, problems: scores }) => [
      h("th", { scope: "row" }, name(id)),
      ...problems.map((problem) => cell(scores[problem.id], { student: id, problem: problem.id })),
      h("td", { class: "heat" }, link({ student: id }, percent(score))),
    ]),
  );
}

/**
 * @param {Report} report
 * @param {Guide} guide
 */
function masteryTable({ students, skills }, { link }) {
  return table(
    t("mastery"),
    [t("skill"), t("class-mean"), t("below-half")],
    Object.entries(skills).map(([skill, label]) => {
      const known = students.map(({ mastery }) => mastery[skill]).filter((value) => value !== undefined);
      const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
      return [
        link({ skill }, label),
        known.length > 0 && meter(mean),
        `${known.filter((value) => value < 0.5).length} / ${known.length}`,
      ];
    }),
  );
}

/**
 * @param {Report} report
 * @param {Guide} guide
 */
function daysTable({ days }, { link }) {
  const most = Math.max(...days.map(({ attempts }) => attempts));
  return table(
    t("over-time"),
    [t("day"), t("attempts"), t("parts-solved")],
    days.map(({ date, attempts, solved }) => [
      link({ date }, date),
      attempts,
      h(
        "span",
        { class: "meter" },
        h("span", { class: "track long" }, bar(solved / most), bar((attempts - solved) / most, "helped")),
        solved,
      ),
    ]),
  );
}

/**
 * @param {Report} report
 * @param {Guide} guide
 */
function partsTables({ problems, students }, { link }) {
  const head = () => [
    t("part"),
    h("span", { class: "unseen" }, t("outcomes")),
    ...outcomes.slice(0, 3).map((outcome) => h("span", { class: `key ${outcome}` }, t(`outcome-${outcome}`))),
  ];
  return h(
    "div",
    { class: "pair" },
    problems.map(({ id, title, parts }) =>
      h(
        "div",
        {},
        h("h3", {}, title),
        table(
          title,
          head(),
          parts.map((part, i) => [
            link({ problem: id, part: part.id }, `${i + 1}. ${part.id}`),
            h(
              "span",
              { class: "track" },
              outcomes.map((outcome) => bar(part[outcome] / students.length, outcome)),
            ),
            part.unaided,
            part.helped,
            part.unsolved,
          ]),
        ),
      ),
    ),
  );
}

/**
 * @param {Report} report
 * @param {Guide} guide
 */
function mistakesTable({ mistakes }, { link, title }) {
  const effect = (/** @type {Report["mistakes"][0]["hints"][0]} */ { level, shown, right_after }) =>
    h(
      "span",
      { class: shown >= 5 && right_after < shown / 3 ? "hint weak" : "hint" },
      t("hint-effect", { level, right: right_after, shown }),
    );
  return table(
    t("mistakes"),
    [t("mistake"), t("made-it"), t("still-hold"), t("right-after-hint")],
    mistakes.map(({ problem, id, name, students, holding, hints }) => [
      [link({ problem, mistake: id }, name), h("div", {}, h("small", {}, title(problem)))],
      students,
      holding,
      hints.map(effect),
    ]),
  );
}

/**
 * @param {import("./classes.js").Group} group
 * @param {Record<string, string>} query
 */
export async function reportTab(group, { assignment = "0" }) {
  /** @type {[Report, {assignment: number, title: string}[]]} */
  const [report, assignments] = await Promise.all([
    get(`${group.path}/report`, { assignment }),
    get(`${group.path}/assignments`),
  ]);
  const base = `/class/${group.number}`;
  if (report.students.length === 0)
    return h("p", {}, t("no-students-yet"), " ", h("a", { href: `#${base}/roster` }, t("import-list")));
  const names = new Map(report.students.map(({ id, name }) => [id, name]));
  /** @type {Guide} */
  const guide = {
    link: (filter, ...label) =>
      h("a", { href: `#${base}/threads?${new URLSearchParams({ ...filter, assignment })}` }, ...label),
    name: (id) => shownName(id, names.get(id)),
    title: (id) => report.problems.find((problem) => problem.id === id)?.title ?? id,
  };
  const section = (/** @type {string} */ heading, /** @type {Child[]} */ ...content) =>
    h("section", {}, h("h2", {}, heading), ...content);
  const scope = select(
    { "aria-label": t("assignment"), onchange: () => go(`${base}/report?assignment=${scope.value}`) },
    [[0, t("all-work")], ...assignments.map((each) => [each.assignment, each.title])],
    assignment,
  );
  const body = h(
    "div",
    {},
    h(
      "p",
      { class: "note" },
      scope.selectedOptions[0]?.text,
      " · ",
      t("report-summary", { students: report.students.length, attempts: report.attempts }),
    ),
    toActOn(report, guide),
    report.problems.length > 0 && section(t("scores"), heatMap(report, guide)),
    report.attempts > 0 && [
      h(
        "div",
        { class: "pair" },
        section(t("mastery"), masteryTable(report, guide)),
        section(t("over-time"), daysTable(report, guide)),
      ),
      section(t("each-part"), partsTables(report, guide)),
      section(t("mistakes"), h("p", { class: "note" }, t("hints-help")), mistakesTable(report, guide)),
    ],
  );
  return [
    h(
      "div",
      { class: "row tools" },
      scope,
      namesSwitch(),
      h("span", { class: "grow" }),
      button(t("print"), () => print(), "quiet"),
      button(
        t("save-page"),
        async () => saveAsPage(group.title || group.id, body, await readOnlyThreads(group, assignment)),
        "quiet",
      ),
    ),
    body,
  ];
}
