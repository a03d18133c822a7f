import { get, post, session } from "../api.js";
import { button, fold, meter } from "../controls.js";
import { go, h, rich } from "../dom.js";
import { percent, t } from "../words.js";

/** @typedef {{problem: string, assignment: number, title: string, state: string, score: number, locked: boolean}} Row */
/** @typedef {{id: number, title: string, due: string, late: boolean, rules: string[]}} Assignment */

/**
 * @param {{problem: string, assignment?: number}} row
 * @param {boolean} [fresh]
 */
export async function openProblem({ problem, assignment }, fresh = false) {
  go(`/problem/${(await post("openings", { problem, assignment, fresh })).id}`);
}

/** @param {Assignment} assignment */
export function assignmentTerms({ due, late, rules }) {
  return [
    due && h("p", { class: late && "overdue" }, t(late ? "was-due" : "due-at", { time: due })),
    fold(
      t("how-scored"),
      h(
        "ul",
        {},
        rules.map((rule) => h("li", {}, rule)),
      ),
    ),
  ];
}

/** @param {Row[]} rows */
function problemList(rows) {
  return h(
    "ul",
    { class: "problems" },
    rows.map((row) =>
      h(
        "li",
        { class: row.state },
        row.locked
          ? rich("span", row.title)
          : button(rich("span", row.title), () => openProblem(row), "link"),
        h(
          "small",
          {},
          row.locked
            ? t("locked")
            : row.state !== "new" && `${t(`state-${row.state}`)} · ${percent(row.score)}`,
        ),
      ),
    ),
  );
}

/** @param {(Row & {reason: string}) | null} next */
function nextCard(next) {
  if (!next) return null;
  const fresh = next.state === "solved" || next.state === "finished";
  return h(
    "section",
    { class: "card" },
    h("p", { class: "kicker" }, t("up-next")),
    rich("h2", next.title),
    h("p", {}, t(`why-${next.reason}`)),
    button(t(next.state === "begun" ? "continue" : "start"), () => openProblem(next, fresh), "primary"),
  );
}

export async function workPage() {
  /** @type {{next: Row & {reason: string}, assignments: (Assignment & {score: number, problems: Row[]})[], chapters: {title: string, problems: Row[]}[], replies: {opening: number, reply: string}[], explorers: {problem: string, figure: string, title: string}[]}} */
  const { next, assignments, chapters, replies, explorers } = await get("work");
  return [
    h("p", { class: "kicker" }, session.student?.class_title || session.student?.class),
    h("h1", {}, t("my-work")),
    nextCard(next),
    replies
      .slice(-3)
      .map(({ opening, reply }) =>
        h(
          "p",
          { class: "aside" },
          h("a", { href: `#/problem/${opening}` }, t("teacher-replied")),
          " ",
          reply,
        ),
      ),
    assignments.map((assignment) =>
      h(
        "section",
        {},
        h("header", {}, h("h2", {}, assignment.title), meter(assignment.score)),
        h("div", { class: "terms" }, assignmentTerms(assignment)),
        problemList(assignment.problems),
      ),
    ),
    h(
      "section",
      {},
      h("h2", {}, t("practice")),
      chapters.map(({ title, problems }) => [title && rich("h3", title), problemList(problems)]),
    ),
    explorers.length > 0 &&
      h(
        "section",
        {},
        h("h2", {}, t("explore")),
        h(
          "ul",
          { class: "problems" },
          explorers.map(({ problem, figure, title }) =>
            h("li", {}, rich("a", title, { href: `#/explore/${problem}/${figure}` })),
          ),
        ),
      ),
  ];
}

export async function progressPage() {
  /** @type {{next: Row & {reason: string}, skills: {name: string, tries: number, mastery: number}[], ideas: {name: string, mistake: string, title: string, problem: string, repaired: boolean}[]}} */
  const { next, skills, ideas } = await get("progress");
  return [
    h("h1", {}, t("my-progress")),
    h(
      "section",
      {},
      h("h2", {}, t("skills")),
      h("p", { class: "note" }, t("mastery-means")),
      h(
        "ul",
        { class: "problems" },
        skills.map(({ name, tries, mastery }) =>
          h("li", {}, rich("span", name), tries > 0 ? meter(mastery) : h("small", {}, t("not-tried"))),
        ),
      ),
    ),
    h(
      "section",
      {},
      h("h2", {}, t("ideas")),
      h("p", { class: "note" }, t(ideas.length > 0 ? "repair-means" : "no-ideas")),
      ideas.length > 0 &&
        h(
          "ul",
          { class: "problems" },
          ideas.map(({ name, title, repaired }) =>
            h(
              "li",
              { class: repaired && "solved" },
              h("div", {}, rich("div", name), rich("small", title)),
              h("small", {}, t(repaired ? "repaired" : "to-repair")),
            ),
          ),
        ),
    ),
    nextCard(next),
  ];
}
