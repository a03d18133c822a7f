import { get, post } from "../api.js";
import { field, form, select, submit } from "../controls.js";
import { go, h } from "../dom.js";
import { t } from "../words.js";
import { assignmentsTab } from "./assignments.js";
import { discoveryTab, exportTab, regradeTab } from "./grades.js";
import { reportTab } from "./report.js";
import { rosterTab } from "./roster.js";
import { settingsTab, zoneOptions } from "./settings.js";
import { questionsTab, threadsTab } from "./threads.js";

/**
 * @typedef {object} Group
 * @property {number} number
 * @property {string} path its place in the API
 * @property {string} id
 * @property {string} title
 * @property {string} time_zone
 * @property {boolean} closed
 * @property {boolean} assistant whether the viewer is one
 * @property {number} questions
 * @property {{id: string, assistant: boolean}[]} staff
 * @property {{by: string, action: string, student: string, detail: string, at: string}[]} actions
 */

/** @type {Record<string, (group: Group, query: Record<string, string>) => Promise<import("../dom.js").Child>>} */
const tabs = {
  report: reportTab,
  roster: rosterTab,
  assignments: assignmentsTab,
  questions: questionsTab,
  discovery: discoveryTab,
  regrade: regradeTab,
  export: exportTab,
  settings: settingsTab,
};

export async function classesPage() {
  /** @type {Group[]} */
  const classes = await get("classes");
  const create = async (/** @type {object} */ values) =>
    go(`/class/${(await post("classes", values)).number}/roster`);
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return [
    h("h1", {}, t("classes")),
    classes.length === 0 && h("p", {}, t("no-classes")),
    h(
      "div",
      { class: "cards" },
      classes.map(({ number, id, title, closed }) =>
        h(
          "div",
          { class: "card" },
          h("h2", {}, h("a", { href: `#/class/${number}/report` }, title || id)),
          h("small", {}, id, closed && ` · ${t("closed")}`),
        ),
      ),
    ),
    h(
      "section",
      {},
      h("h2", {}, t("new-class")),
      form(
        {},
        create,
        h(
          "div",
          { class: "fields" },
          field(t("title"), { name: "title", required: true, maxlength: 200 }),
          field(t("class-id"), { name: "id", required: true, maxlength: 100 }, t("class-id-help")),
          field(t("time-zone"), select({ name: "time_zone" }, zoneOptions(here), here)),
        ),
        submit(t("create-class")),
      ),
    ),
  ];
}

/**
 * @param {string[]} path
 * @param {Record<string, string>} query
 */
export async function classPage([number, name = "report"], query) {
  const path = `classes/${number}`;
  /** @type {Group} */
  const group = { ...(await get(path)), path };
  const link = (/** @type {string} */ tab) =>
    h(
      "a",
      { href: `#/class/${number}/${tab}`, "aria-current": tab === name && "page" },
      t(`tab-${tab}`),
      tab === "questions" && group.questions > 0 && h("span", { class: "count" }, group.questions),
    );
  return [
    h("h1", {}, group.title || group.id),
    group.closed && h("p", { class: "aside" }, t("class-closed")),
    h("nav", { class: "tabs", "aria-label": t("class-pages") }, Object.keys(tabs).map(link)),
    h("div", {}, await (tabs[name] ?? threadsTab)(group, query)),
  ];
}
