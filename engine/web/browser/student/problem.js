import { get, post } from "../api.js";
import { button, field, fold, form, submit } from "../controls.js";
import { announce, go, h, nodes, rich } from "../dom.js";
import { figureView } from "../figure.js";
import { turnView } from "../turn.js";
import { percent, short, t } from "../words.js";
import { answerBox, makeMove } from "./answer-box.js";
import { assignmentTerms, openProblem } from "./overview.js";

/** @import {Turn} from "../turn.js" */
/** @import {Box} from "./answer-box.js" */

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {string} ask
 * @property {Box} box
 * @property {Box} [waiting] for the tutor's smaller question
 * @property {number} points
 * @property {number} possible
 * @property {number} [attempts_left]
 * @property {boolean} solved
 * @property {boolean} skipped
 * @property {boolean} guided
 * @property {boolean} answerable
 * @property {boolean} for_credit
 * @property {Turn[]} turns
 * @property {{answer: string, working: string}} [solution]
 */

/**
 * @typedef {object} Desk
 * @property {number} id
 * @property {string} problem
 * @property {string} title
 * @property {string} source
 * @property {string} background
 * @property {string} statement
 * @property {import("./overview.js").Assignment | null} assignment
 * @property {number} points
 * @property {number} possible
 * @property {boolean} finished
 * @property {boolean} solved
 * @property {boolean} gave_up
 * @property {boolean} closed
 * @property {boolean} solutions_open
 * @property {boolean} step_help
 * @property {number} guided_credit
 * @property {number} part_count
 * @property {Part[]} parts
 * @property {import("../figure.js").Figure[]} figures
 */

/** @typedef {(turn?: Turn, part?: string) => Promise<void>} Refresh */

/**
 * @param {Turn} turn
 * @param {Refresh} refresh
 */
function disputeForm(turn, refresh) {
  const send = (/** @type {object} */ values) =>
    post(`attempts/${turn.id}/dispute`, values).then(() => refresh());
  const working = h("textarea", { name: "text", required: true, maxlength: 5000, rows: 3 });
  return fold(t("ask-teacher"), form({}, send, field(t("your-working"), working), submit(t("send"))));
}

/**
 * @param {Desk} desk
 * @param {Part} part
 * @param {Refresh} refresh
 */
function partControls(desk, part, refresh) {
  const place = (/** @type {string} */ move) => ({ opening: desk.id, part: part.id, move });
  const answered = (/** @type {Turn} */ turn) => refresh(turn, part.id);
  const move = async (/** @type {string} */ name) => answered(await makeMove(place(name)));
  const canHelp = desk.step_help && (part.box.kind !== "choice" || part.turns.length > 0);
  const helpCosts = canHelp && part.for_credit && !part.guided && desk.guided_credit < 1;
  const skipWarning =
    desk.assignment && part.box.kind === "choice" ? t("confirm-skip-choice") : t("confirm-skip");
  const terms = [
    !part.for_credit
      ? t("no-credit")
      : part.box.kind === "choice"
        ? t("first-pick")
        : part.attempts_left !== undefined && t("attempts-left", { count: part.attempts_left }),
    helpCosts && t("help-costs", { share: percent(desk.guided_credit) }),
  ];
  return [
    part.waiting && answerBox(part.waiting, place("step"), t("smaller-question"), answered),
    answerBox(part.box, place("answer"), t(part.waiting ? "or-the-part" : "your-answer"), answered),
    h(
      "p",
      { class: "row" },
      canHelp && button(t(part.waiting ? "show-step" : "stuck"), () => move("help"), "quiet"),
      !part.skipped &&
        !part.solved &&
        button(t("move-on"), () => confirm(skipWarning) && move("skip"), "quiet"),
      h("small", {}, nodes(terms).join(" ")),
    ),
  ];
}

/**
 * @param {Desk} desk
 * @param {Part} part
 * @param {number} index
 * @param {Refresh} refresh
 */
function partView(desk, part, index, refresh) {
  const lastAnswer = part.turns.findLast((turn) => turn.move === "answer" && turn.verdict !== "correct");
  return h(
    "section",
    { class: "part", id: `part-${part.id}` },
    h(
      "header",
      {},
      h("h2", {}, t("part-of", { number: index + 1, total: desk.part_count })),
      h(
        "span",
        { class: part.solved ? "points won" : "points" },
        t("points", { points: short(part.points), possible: short(part.possible) }),
      ),
    ),
    rich("div", part.ask, { class: "ask", id: `ask-${part.id}` }),
    part.turns.length > 0 &&
      h(
        "ol",
        { class: "turns" },
        part.turns.map((turn) => turnView(turn, turn === lastAnswer && disputeForm(turn, refresh))),
      ),
    part.answerable && partControls(desk, part, refresh),
    part.solution &&
      h(
        "div",
        { class: "solution" },
        h("h3", {}, t("solution"), ": ", rich("span", part.solution.answer)),
        rich("div", part.solution.working),
      ),
  );
}

/**
 * @param {Desk} desk
 * @param {Refresh} refresh
 */
function ending(desk, refresh) {
  if (desk.closed) return h("p", { class: "aside" }, t("class-closed"));
  if (!desk.finished) {
    const giveUp = async () =>
      confirm(t("confirm-give-up")) &&
      refresh(await makeMove({ opening: desk.id, part: "", move: "give-up" }));
    return desk.solutions_open && h("p", { class: "leave" }, button(t("give-up"), giveUp, "link"));
  }
  const fresh = () => openProblem({ problem: desk.problem, assignment: desk.assignment?.id ?? 0 }, true);
  const next = async () => {
    const suggested = (await get("work")).next;
    return suggested
      ? openProblem(suggested, suggested.reason !== "assigned" && suggested.state !== "begun")
      : go("/");
  };
  return h(
    "section",
    { class: "card ending", tabindex: -1 },
    h("h2", {}, t(desk.solved ? "solved" : "finished")),
    h(
      "p",
      {},
      t("earned", { points: short(desk.points), possible: short(desk.possible) }),
      " ",
      t(!desk.solutions_open ? "solution-later" : desk.solved ? "solution-above" : "try-fresh"),
    ),
    h(
      "p",
      { class: "row" },
      button(t("next-problem"), next, desk.solved ? "primary" : "plain"),
      button(t("fresh-numbers"), fresh, desk.solved ? "plain" : "primary"),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {Refresh} refresh
 */
function deskView(desk, refresh) {
  return nodes(
    rich("p", desk.source, { class: "kicker" }),
    rich("h1", desk.title),
    desk.assignment &&
      h("div", { class: "terms" }, h("b", {}, desk.assignment.title), assignmentTerms(desk.assignment)),
    desk.background && rich("div", desk.background, { class: "background" }),
    rich("div", desk.statement, { class: "statement" }),
    desk.parts.map((part, index) => partView(desk, part, index, refresh)),
    desk.finished && ending(desk, refresh),
    desk.figures.map((figure) =>
      figureView(figure, (request) => post(`openings/${desk.id}/figures`, request)),
    ),
    !desk.finished && ending(desk, refresh),
  );
}

/**
 * Puts the cursor where the student goes on, and keeps the tutor's reply in sight.
 * @param {HTMLElement} page
 * @param {Turn} turn
 * @param {string} part
 */
function guide(page, turn, part) {
  const section = page.querySelector(`#${CSS.escape(`part-${part}`)}`);
  const stays =
    turn.move !== "skip" &&
    (turn.move !== "answer" || turn.verdict === "incorrect" || turn.verdict === "invalid");
  const boxes = [...((stays && section) || page).querySelectorAll(".answer-box")];
  const box = stays && turn.move !== "answer" ? boxes[0] : boxes.at(-1);
  const target = /** @type {HTMLElement | null} */ (
    (!stays && page.querySelector(".ending")) || box?.querySelector("input") || page.querySelector(".ending")
  );
  // On a phone the keyboard would cover the hint that was just earned.
  if (matchMedia("(pointer: fine)").matches || !(target instanceof HTMLInputElement))
    target?.focus({ preventScroll: true });
  (box ?? target)?.scrollIntoView({ block: "nearest" });
  (section?.querySelector(".turn:last-child") ?? page.querySelector(".solution"))?.scrollIntoView({
    block: "nearest",
  });
}

/** @param {string[]} path */
export async function problemPage([id]) {
  const page = h("article");
  /** @type {Refresh} */
  const refresh = async (turn, part = "") => {
    page.replaceChildren(...deskView(await get(`openings/${id}`), refresh));
    if (!turn) return;
    announce(rich("p", turn.feedback).textContent ?? "");
    guide(page, turn, part);
  };
  await refresh();
  return page;
}
