import { post } from "../api.js";
import { dropDraft, keepDraft, readDraft } from "../drafts.js";
import { newKey } from "./moves.js";

/** @import {Opening, Part} from "../types" */
/** @import {Typed} from "./answer-box.jsx" */
/** @typedef {{opening: number, part: string}} Box */
/** @typedef {Box & Partial<Typed> & {move: string, key: string, flagged?: boolean}} Change */
/**
 * @typedef {object} Entry
 * @property {Typed} typed what stands in the box
 * @property {Typed} finished what counts, if it is not blank
 * @property {Typed} [arrived] the last that the server took from here
 * @property {boolean} flagged
 * @property {boolean} unreadable
 * @property {string} [refusal] why the server would not take the last change
 * @property {number} edition It changes when the box must be filled anew.
 * @property {number} touchedAt
 */

const typingPause = 1000;
const longestWait = 4000;
const retryPause = 2000;

/** @type {Typed} */
export const blank = { answer: "", working: [] };

/** @type {(one: Typed, other: Typed) => boolean} */
export const isSame = (one, other) =>
  String(one.answer).trim() === String(other.answer).trim() && String(one.working) === String(other.working);

/** @type {(shown: NonNullable<Part["paper"]>["draft"]) => Typed | undefined} */
const typedOf = (shown) =>
  shown && {
    answer: shown.picks.length > 0 ? shown.picks.map(String) : shown.answer,
    working: shown.working,
  };

/** @param {Box} box */
const nameOf = ({ opening, part }) => `${opening} ${part}`;

/** A student's answers in one exam. Changes go to the server in order, and wait in the browser until it has them. */
export class Script {
  /** @type {Change[]} */
  unsent = [];
  /** Why the last save failed. */
  trouble = "";
  /** Called when anything here has changed. */
  changed = () => {};
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Change | undefined} */
  #inFlight;
  #sending = Promise.resolve();
  #timer = 0;
  #waitingSince = 0;
  #store;

  /** @param {string} name of this student's sitting */
  constructor(name) {
    this.#store = `script ${name}`;
    // Another device may have gone on since, so what was left here replaces no finished answer.
    this.unsent = JSON.parse(readDraft(this.#store) ?? "[]").map((/** @type {Change} */ change) =>
      change.move === "answer" ? { ...change, move: "draft", key: newKey() } : change,
    );
  }

  /** @param {Box} box */
  entry = (box) => /** @type {Entry} */ (this.#entries.get(nameOf(box)));

  /**
   * Takes on what the server has, but for boxes that have changed here meanwhile.
   * @param {Opening[]} openings
   * @param {number} askedAt
   */
  follow(openings, askedAt) {
    for (const { id: opening, parts } of openings) {
      for (const { id: part, paper } of parts) {
        const old = this.entry({ opening, part });
        const own = this.unsent.filter((change) => change.opening === opening && change.part === part);
        if (!paper || (old && (own.length > 0 || old.touchedAt >= askedAt))) continue;
        const finished = typedOf(paper.finished) ?? blank;
        const { answer, working } = {
          ...(typedOf(paper.draft) ?? finished),
          ...own.findLast(({ move }) => move !== "flag"),
        };
        const typed = { answer, working };
        const edition = !old ? 0 : old.edition + (isSame(old.typed, typed) ? 0 : 1);
        const flagged = own.findLast(({ move }) => move === "flag")?.flagged ?? paper.flagged;
        this.#entries.set(nameOf({ opening, part }), {
          typed,
          finished,
          flagged,
          unreadable: paper.unreadable,
          edition,
          touchedAt: 0,
        });
      }
    }
    this.flush();
  }

  /** @type {(box: Box, typed: Typed, isUrgent: boolean) => void} */
  type(box, typed, isUrgent) {
    this.#add(box, { move: "draft", ...typed }, { typed, unreadable: false });
    this.#waitingSince ||= Date.now();
    this.#flushAfter(isUrgent ? 0 : Math.min(typingPause, this.#waitingSince + longestWait - Date.now()));
  }

  /** @type {(box: Box, typed: Typed) => void} */
  finish(box, typed) {
    this.#add(box, { move: "answer", ...typed }, { typed, finished: typed });
    this.flush();
  }

  /** @type {(box: Box, typed: Typed) => void} */
  replace(box, typed) {
    this.entry(box).edition++;
    this.finish(box, typed);
  }

  /** @type {(box: Box, flagged: boolean) => void} */
  flag(box, flagged) {
    this.#add(box, { move: "flag", flagged }, { flagged });
    this.flush();
  }

  /** Resolves when every change is saved, or one has failed to be. */
  flush() {
    clearTimeout(this.#timer);
    this.#waitingSince = 0;
    return (this.#sending = this.#sending.then(() => this.#send()));
  }

  /** @type {(box: Box, change: Omit<Change, keyof Box | "key">, entry: Partial<Entry>) => void} */
  #add(box, change, entry) {
    Object.assign(this.entry(box), entry, { touchedAt: Date.now() });
    const isOutdated = (/** @type {Change} */ old) =>
      change.move !== "flag" && old.move === "draft" && nameOf(old) === nameOf(box) && old !== this.#inFlight;
    this.unsent = [...this.unsent.filter((old) => !isOutdated(old)), { ...box, ...change, key: newKey() }];
    this.#settle();
  }

  async #send() {
    for (const change of this.unsent) {
      if (!this.unsent.includes(change)) continue;
      const entry = this.entry(change) ?? {};
      try {
        const { verdict } = await post("openings/{opening}/moves", (this.#inFlight = change));
        Object.assign(entry, { touchedAt: Date.now(), refusal: undefined });
        if (change.move !== "flag") entry.arrived = { ...blank, ...change };
        if (change.move === "answer") entry.unreadable = verdict === "invalid";
        this.unsent = this.unsent.filter((other) => other !== change);
        this.trouble = "";
      } catch (error) {
        const { message, cause } = /** @type {Error} */ (error);
        // What is refused for what it is would be refused again, and must not hold up the rest.
        const isRefused =
          [400, 404, 413].includes(Number(cause)) || (cause === 429 && change.move === "draft");
        // Time has ended on a change that the server has already, as it was typed.
        const isThere =
          cause === 409 &&
          change.move === "answer" &&
          entry.arrived &&
          isSame(entry.arrived, { ...blank, ...change });
        if (isRefused || isThere) {
          if (isRefused) entry.refusal = message;
          this.unsent = this.unsent.filter((other) => other !== change);
          continue;
        }
        this.trouble = message;
        if (cause !== 409) this.#flushAfter(retryPause);
        return;
      } finally {
        this.#inFlight = undefined;
        this.#settle();
      }
    }
  }

  /** @param {number} pause */
  #flushAfter(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), pause);
  }

  #settle() {
    if (this.unsent.length > 0) keepDraft(this.#store, JSON.stringify(this.unsent));
    else dropDraft(this.#store);
    this.changed();
  }
}
