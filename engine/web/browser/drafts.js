// What is typed but not yet sent outlives a reload and an expired sign-in, but not signing out.

const prefix = "draft ";

/** @param {string} name */
export const readDraft = (name) => localStorage.getItem(prefix + name);

/** @type {(name: string, text: string) => void} */
export const keepDraft = (name, text) => localStorage.setItem(prefix + name, text);

/** @param {string} name */
export const dropDraft = (name) => localStorage.removeItem(prefix + name);

export function forgetDrafts() {
  for (const name of Object.keys(localStorage)) if (name.startsWith(prefix)) localStorage.removeItem(name);
}
