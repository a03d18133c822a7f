import { browserStore } from "./storage.js";

/** @type {Record<string, string>} */
let words = {};

/** @returns {string} */
export function language() {
  return browserStore.getItem("lang") ?? (navigator.language.startsWith("ko") ? "ko" : "en");
}

/** @param {string} lang */
export async function speak(lang) {
  words = await (await fetch(`/words/${lang}.json`)).json();
  browserStore.setItem("lang", lang);
  document.documentElement.lang = lang;
}

/**
 * A text of data/text/student.yaml, teacher.yaml or editor.yaml, with its blanks filled.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  if (!(key in words)) console.error(`no text for "${key}"`);
  const text = (values.count === 1 && words[`${key}-one`]) || (words[key] ?? key);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} value */
export const short = (value) => String(Number(value.toPrecision(3)));

/** @param {number} seconds */
export function onAClock(seconds) {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  return (hours > 0 ? `${hours}:` : "") + rest.map((each) => String(each).padStart(2, "0")).join(":");
}
