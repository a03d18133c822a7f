// What is typed but not yet sent outlives a reload and an expired sign-in, but not signing out.
import { browserStore } from "./storage.js";

const prefix = "draft ";

/** @param {string} name */
export const readDraft = (name) => browserStore.getItem(prefix + name);

/** @type {(name: string, text: string) => void} */
export const keepDraft = (name, text) => browserStore.setItem(prefix + name, text);

/** @param {string} name */
export const dropDraft = (name) => browserStore.removeItem(prefix + name);

export function forgetDrafts() {
  const names = Array.from({ length: browserStore.length }, (_, i) => browserStore.key(i) ?? "");
  for (const name of names) if (name.startsWith(prefix)) browserStore.removeItem(name);
}
