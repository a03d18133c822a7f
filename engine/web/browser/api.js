import { language, t } from "./words.js";

/**
 * @typedef {object} Session
 * @property {boolean} demo
 * @property {string} [csrf]
 * @property {{id: string}} [teacher]
 * @property {{id: string, name: string, class: string, class_title: string, trial: boolean}} [student]
 */

/** @type {Session} */
export let session = { demo: false };

const patience = 60_000;

/**
 * @param {string} path
 * @param {Record<string, string | number>} [query]
 */
export function address(path, query = {}) {
  return `/api/${path}?${new URLSearchParams({ ...query, lang: language() })}`;
}

/**
 * Throws an Error whose message is for the user.
 * @param {string} url
 * @param {RequestInit} init
 * @returns {Promise<any>}
 */
async function call(url, init) {
  let response, body;
  try {
    response = await fetch(url, { ...init, signal: AbortSignal.timeout(patience) });
    body = await response.json();
  } catch {
    throw new Error(t("offline"));
  }
  if (response.status === 401) dispatchEvent(new Event("signed-out"));
  if (!response.ok) throw new Error(body.error);
  return body;
}

/**
 * @param {string} path
 * @param {Record<string, string | number>} [query]
 */
export const get = (path, query) => call(address(path, query), {});

/**
 * @param {string} path
 * @param {object} [body]
 */
export function post(path, body = {}) {
  const headers = { "Content-Type": "application/json", "X-CSRF-Token": session.csrf ?? "" };
  return call(address(path), { method: "POST", headers, body: JSON.stringify(body) });
}

export async function refreshSession() {
  session = await get("session");
}

/**
 * Runs only the latest of the calls that come while one is under way, as keystrokes and sliders need.
 * @param {() => Promise<void>} work
 */
export function latestOnly(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      // What fails here is only a preview; sending the answer reports the cause.
      await work().catch(() => {});
    }
    running = false;
  };
}
