import { get, post, refreshSession } from "../api.js";
import { button, field, fold, form, select, submit, tick } from "../controls.js";
import { go, h, redraw, rich } from "../dom.js";
import { t } from "../words.js";

/** @import {Group} from "./classes.js" */
/** @typedef {{id: string, title: string, chapter: string}} Listed */

const blank = {
  assignment: 0,
  title: "",
  problems: /** @type {string[]} */ ([]),
  opens: "",
  due: "",
  solutions: "due",
  course_numbers: false,
  attempts: 0,
  last_counts: false,
  step_help: true,
  help_credit: 0.7,
  late_credit: 0,
  extensions: /** @type {{student: string, due: string}[]} */ ([]),
};

/** @typedef {typeof blank} Assignment */

/**
 * @param {string} name
 * @param {string} value
 */
const timeInput = (name, value) => ({
  name,
  type: "datetime-local",
  value: /^\d/.test(value) && value.replace(" ", "T"),
});

/**
 * @param {string} name
 * @param {number} share
 */
const percentInput = (name, share) => ({
  name,
  type: "number",
  min: 0,
  max: 100,
  step: "any",
  required: true,
  value: Number((100 * share).toPrecision(6)),
});

/**
 * @param {Listed[]} bank
 * @param {string[]} chosen
 */
function problemChoices(bank, chosen) {
  const usable = bank.filter(({ id, title }) => title || chosen.includes(id));
  const chapters = [...new Set(usable.map(({ chapter }) => chapter))];
  return h(
    "div",
    { class: "fields" },
    chapters.map((chapter) =>
      h(
        "fieldset",
        {},
        rich("legend", chapter || t("problems")),
        usable
          .filter((problem) => problem.chapter === chapter)
          .map(({ id, title }) =>
            tick(title ? rich("span", title) : id, {
              name: "problems",
              value: id,
              checked: chosen.includes(id),
            }),
          ),
      ),
    ),
  );
}

/** @param {{text: string}[]} [warnings] */
function warn(warnings) {
  if (warnings) alert(warnings.map(({ text }) => text).join("\n\n"));
}

/**
 * @param {Group} group
 * @param {Listed[]} bank
 * @param {Assignment} old
 */
function assignmentForm(group, bank, old) {
  const save = async (/** @type {Record<string, string>} */ values, /** @type {FormData} */ data) => {
    const ticked = data.getAll("problems").map(String);
    const { warnings } = await post(`${group.path}/assignments`, {
      ...values,
      assignment: old.assignment || undefined,
      problems: [...new Set([...old.problems.filter((id) => ticked.includes(id)), ...ticked])],
      solutions: values.solutions === "time" ? values.solutions_time : values.solutions,
      step_help: data.has("step_help"),
      help_credit: Number(values.help_credit) / 100,
      late_credit: Number(values.late_credit) / 100,
    });
    warn(warnings);
    redraw();
  };
  const solutions = ["due", "always", "never", "time"].map((when) => [when, t(`solutions-${when}`)]);
  return form(
    {},
    save,
    h(
      "div",
      { class: "fields" },
      field(t("title"), { name: "title", value: old.title, required: true, maxlength: 200 }),
      field(t("opens"), timeInput("opens", old.opens), t("opens-help")),
      field(t("due"), timeInput("due", old.due), group.time_zone),
    ),
    problemChoices(bank, old.problems),
    fold(
      t("scoring-options"),
      h(
        "div",
        { class: "fields" },
        field(
          t("attempt-limit"),
          { name: "attempts", type: "number", min: 0, max: 1000, value: old.attempts, required: true },
          t("attempt-limit-help"),
        ),
        field(
          t("which-counts"),
          select(
            { name: "last_counts" },
            [
              ["false", t("best-attempt")],
              ["true", t("last-attempt")],
            ],
            String(old.last_counts),
          ),
        ),
        field(t("late-credit"), percentInput("late_credit", old.late_credit)),
        field(
          t("numbers"),
          select(
            { name: "course_numbers" },
            [
              ["false", t("own-numbers")],
              ["true", t("course-numbers")],
            ],
            String(old.course_numbers),
          ),
        ),
        field(
          t("solutions-open"),
          select({ name: "solutions" }, solutions, /^\d/.test(old.solutions) ? "time" : old.solutions),
          t("solutions-help"),
        ),
        field(t("solutions-time"), timeInput("solutions_time", old.solutions)),
        field(t("help-credit"), percentInput("help_credit", old.help_credit)),
      ),
      tick(t("allow-step-help"), { name: "step_help", checked: old.step_help }),
    ),
    h("p", {}, submit(t(old.assignment ? "save" : "assign"))),
  );
}

/**
 * @param {Group} group
 * @param {Assignment} assignment
 * @param {{bank: Listed[], others: Group[], students: {id: string, name: string}[]}} context
 */
function assignmentCard(group, assignment, { bank, others, students }) {
  const path = `${group.path}/assignments/${assignment.assignment}`;
  const extend = (/** @type {object} */ values) => post(`${path}/extension`, values).then(redraw);
  const copy = (/** @type {Record<string, string>} */ values) =>
    post(`${path}/copy`, values).then(({ warnings }) => {
      warn(warnings);
      go(`/class/${values.to}/assignments`);
    });
  const tryIt = async () => {
    await post(`${group.path}/trial`);
    await refreshSession();
    go("/");
  };
  return h(
    "article",
    { class: "card" },
    h("h2", {}, assignment.title),
    h("p", { class: "note" }, `${assignment.opens} → ${assignment.due || t("no-due")}`),
    h(
      "ol",
      {},
      assignment.problems.map((id) =>
        h(
          "li",
          {},
          rich("a", bank.find((problem) => problem.id === id)?.title || t("unloadable"), {
            href: `#/preview/${id}`,
          }),
        ),
      ),
    ),
    assignment.extensions.map(({ student, due }) =>
      h(
        "p",
        { class: "note" },
        t("extended", { student, due }),
        " ",
        button(t("remove"), () => extend({ student }), "link"),
      ),
    ),
    h(
      "p",
      { class: "row links" },
      h("a", { href: `#/class/${group.number}/report?assignment=${assignment.assignment}` }, t("tab-report")),
      button(t("try-as-student"), tryIt, "link"),
      button(
        t("withdraw"),
        () => confirm(t("confirm-withdraw")) && post(`${path}/withdraw`).then(redraw),
        "link",
      ),
    ),
    fold(t("edit"), assignmentForm(group, bank, assignment)),
    students.length > 0 &&
      fold(
        t("give-extension"),
        form(
          {},
          extend,
          h(
            "div",
            { class: "fields" },
            field(
              t("student"),
              select(
                { name: "student" },
                students.map(({ id, name }) => [id, `${id} ${name}`]),
              ),
            ),
            field(t("due"), { ...timeInput("due", assignment.due), required: true }),
          ),
          submit(t("save")),
        ),
      ),
    others.length > 0 &&
      fold(
        t("copy-to"),
        form(
          {},
          copy,
          field(
            t("class"),
            select(
              { name: "to" },
              others.map(({ number, id, title }) => [number, title || id]),
            ),
          ),
          submit(t("copy")),
        ),
      ),
  );
}

/** @param {Group} group */
export async function assignmentsTab(group) {
  /** @type {[Assignment[], Listed[], Group[], {id: string, name: string}[]]} */
  const [assignments, bank, classes, students] = await Promise.all([
    get(`${group.path}/assignments`),
    get("bank"),
    get("classes"),
    get(`${group.path}/roster`),
  ]);
  const others = classes.filter(({ number, closed }) => number !== group.number && !closed);
  return [
    assignments.map((assignment) => assignmentCard(group, assignment, { bank, others, students })),
    !group.closed &&
      h(
        "section",
        { id: "new-assignment" },
        h("h2", {}, t("new-assignment")),
        assignmentForm(group, bank, blank),
      ),
  ];
}
