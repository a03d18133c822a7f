import { useEffect, useMemo, useState } from "preact/hooks";
import { get, isOutdated, post } from "../api.js";
import { dropDraft, keepDraft, readDraft } from "../drafts.js";

/** @import {Texts} from "./files.js" */
/** @typedef {import("replies").Replies["GET drafts/{problem}"]} Stored */

const typingPause = 700;
const retryPause = 5000;

/** @type {(stored: Stored) => Texts} */
const textsOf = ({ problem_text, rubric_text }) => ({ problem: problem_text, rubric: rubric_text });

/** @type {(texts: Texts) => {problem_text: string, rubric_text: string}} */
export const asFields = ({ problem, rubric }) => ({ problem_text: problem, rubric_text: rubric });

/** A draft as it is being typed. What the server does not have yet stays in the browser, with the revision that it was made from. */
export class Draft {
  /** Why the last save failed. */
  trouble = "";
  /** Whether that was because someone else had saved. */
  clashes = false;
  #timer = 0;
  #saving = Promise.resolve();

  /**
   * @param {Stored} stored
   * @param {() => void} changed
   */
  constructor(stored, changed) {
    /** @type {{texts: Texts, revision: number} | null} */
    const unsent = JSON.parse(readDraft(`problem ${stored.id}`) ?? "null");
    this.stored = stored;
    this.changed = changed;
    this.texts = unsent?.texts ?? textsOf(stored);
    this.revision = this.isSaved ? stored.revision : (unsent?.revision ?? 0);
  }

  get isSaved() {
    return JSON.stringify(this.texts) === JSON.stringify(textsOf(this.stored));
  }

  /** @param {Texts} texts */
  type(texts) {
    this.texts = texts;
    this.#settle();
    this.#saveAfter(typingPause);
  }

  /** Resolves when all that was typed is saved, or has failed to be. */
  save() {
    clearTimeout(this.#timer);
    return (this.#saving = this.#saving.then(() => this.#send()));
  }

  /**
   * Goes on from what the server has.
   * @param {Stored} stored
   * @param {Texts} [texts]
   */
  follow(stored, texts = this.texts) {
    Object.assign(this, { stored, texts, revision: stored.revision, trouble: "", clashes: false });
    this.#settle();
  }

  /** @param {"mine" | "theirs"} whose */
  async keep(whose) {
    const stored = await get("drafts/{problem}", { problem: this.stored.id });
    this.follow(stored, whose === "mine" ? this.texts : textsOf(stored));
    await this.save();
  }

  /** @param {number} version */
  async restore(version) {
    await this.save();
    const stored = await post("drafts/{problem}/restore", {
      problem: this.stored.id,
      revision: this.revision,
      version,
    });
    this.follow(stored, textsOf(stored));
  }

  async #send() {
    if (this.isSaved || this.clashes) return;
    try {
      this.follow(
        await post("drafts/{problem}", {
          problem: this.stored.id,
          revision: this.revision,
          ...asFields(this.texts),
        }),
      );
    } catch (error) {
      const { message, cause } = /** @type {Error} */ (error);
      Object.assign(this, { trouble: message, clashes: isOutdated(error) });
      if (!cause) this.#saveAfter(retryPause);
      this.changed();
    }
  }

  /** @param {number} pause */
  #saveAfter(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), pause);
  }

  #settle() {
    const name = `problem ${this.stored.id}`;
    if (this.isSaved) dropDraft(name);
    else keepDraft(name, JSON.stringify({ texts: this.texts, revision: this.revision }));
    this.changed();
  }
}

/** @param {Stored} stored */
export function useDraft(stored) {
  const [, setChanges] = useState(0);
  // eslint-disable-next-line hooks/exhaustive-deps -- a redraw must not replace what is being typed
  const draft = useMemo(() => new Draft(stored, () => setChanges((count) => count + 1)), [stored.id]);
  useEffect(() => void draft.save(), [draft]);
  return draft;
}
