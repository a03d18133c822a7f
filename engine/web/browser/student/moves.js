import { post } from "../api.js";
import { dropDraft, keepDraft, readDraft } from "../drafts.js";
import { go, redraw } from "../navigation.js";
import { spoken } from "../rich.jsx";

/** @import {Turn} from "../types" */
/** @typedef {{opening: number, part: string, move: string, attempt?: number}} Place */

/** @type {(which: {problem: string, assignment?: number, reason?: string}, fresh?: boolean) => Promise<void>} */
export const openProblem = async ({ problem, assignment, reason }, fresh = false) =>
  reason === "exam"
    ? go(`/exam/${assignment}`)
    : go(
        `/problem/${(await post("openings", { problem, assignment, fresh, check: reason === "check" })).id}`,
      );

/** By which the server knows a move that is sent again. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * Puts the cursor where the student goes on, and keeps the tutor's reply in sight.
 * @param {Turn} turn
 * @param {string} part
 */
function guide({ move, verdict }, part) {
  const section = document.getElementById(`part-${part}`);
  const stays = move !== "skip" && (move !== "answer" || verdict === "incorrect" || verdict === "invalid");
  const boxes = [...((stays && section) || document).querySelectorAll(".answer-box")];
  const box = stays && move !== "answer" ? boxes[0] : boxes.at(-1);
  const ending = /** @type {HTMLElement | null} */ (document.querySelector(".reflection:has(form), .ending"));
  const target =
    (!stays && ending) || /** @type {HTMLElement | null} */ (box?.querySelector("input, textarea")) || ending;
  // On a phone the keyboard would cover the hint that was just earned.
  if (matchMedia("(pointer: fine)").matches || target === ending) target?.focus({ preventScroll: true });
  else /** @type {HTMLElement | null} */ (document.querySelector(".answer-box :focus"))?.blur();
  (box ?? target)?.scrollIntoView({ block: "nearest" });
  const told = section?.querySelector(".turn:last-child") ?? document.querySelector(".solution");
  told?.scrollIntoView({ block: "nearest" });
}

/** @param {string} part */
function showReply(part) {
  const told = document.querySelector(`#part-${CSS.escape(part)} .turn:last-child`);
  told?.scrollIntoView({ block: "nearest" });
  if (matchMedia("(pointer: fine)").matches) told?.querySelector("textarea")?.focus();
}

/**
 * Makes a move and shows what came of it.
 * @param {Place} place
 * @param {string | string[]} [answer]
 * @param {string[]} [working]
 */
export async function makeMove(place, answer = "", working = []) {
  // The same key goes with the same answer until the server has replied, so that sending it twice is one attempt.
  const name = `key ${place.opening} ${place.part} ${place.move} ${place.attempt ?? ""}`.trim();
  const kept = JSON.parse(readDraft(name) ?? "{}");
  const sent = String([answer, ...working]);
  const key = String(kept.answer) === sent ? kept.key : newKey();
  keepDraft(name, JSON.stringify({ answer: sent, key }));
  const turn = await post("openings/{opening}/moves", { ...place, answer, working, key });
  if (turn.verdict !== "invalid") dropDraft(name);
  await redraw();
  const announcement = Object.assign(document.createElement("p"), { textContent: spoken(turn.feedback) });
  document.getElementById("announcer")?.replaceChildren(announcement);
  // A student who has gone on to write to the teacher is left to it.
  if (place.move === "deny") showReply(place.part);
  else if (place.move !== "reflect" && !document.activeElement?.matches(".turn textarea"))
    guide(turn, place.part);
  return turn;
}
