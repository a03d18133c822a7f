import { language, t } from "./words.js";

/** @import {Replies} from "replies" */
/** @import {Fields, Route} from "./types" */

/** @type {Replies["GET session"]} */
export let session = { demo: false };

const patience = 60_000;

/**
 * Fills a route's {names} from `fields`, and returns the fields that are left.
 * @param {string} route
 * @param {Record<string, unknown>} [fields]
 */
function fill(route, fields) {
  const rest = { ...fields };
  const path = route.replace(/\{(\w+)\}/g, (_, name) => {
    delete rest[name];
    return encodeURIComponent(String(fields?.[name]));
  });
  return { path, rest };
}

/**
 * @param {string} route
 * @param {Record<string, unknown>} [fields]
 */
export function address(route, fields) {
  const { path, rest } = fill(route, fields);
  return `/api/${path}?${new URLSearchParams({ ...rest, lang: language() })}`;
}

/**
 * Throws an Error whose message is for the user.
 * @param {string} url
 * @param {RequestInit} [init]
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

/** @type {<R extends Route<"GET">>(route: R, ...fields: Fields<R>) => Promise<Replies[`GET ${R}`]>} */
export const get = (route, ...[fields]) => call(address(route, fields));

/** @type {<R extends Route<"POST">>(route: R, ...fields: Fields<R>) => Promise<Replies[`POST ${R}`]>} */
export const post = (route, ...[fields]) => {
  const { path, rest } = fill(route, fields);
  const headers = { "Content-Type": "application/json", "X-CSRF-Token": session.csrf ?? "" };
  return call(address(path), { method: "POST", headers, body: JSON.stringify(rest) });
};

export async function refreshSession() {
  session = await get("session");
}
