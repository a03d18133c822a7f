import { isLaunched } from "./navigation.js";
import { browserStore, tabStore } from "./storage.js";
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
 * Throws an Error whose message is for the user, and whose cause is the status.
 * @param {string} url
 * @param {RequestInit} [init]
 */
async function call(url, init) {
  // The token says who this tab takes to be signed in, which the cookie may no longer.
  const headers = { "Content-Type": "application/json", "X-CSRF-Token": session.csrf ?? "" };
  let response, body;
  try {
    response = await fetch(url, { ...init, headers, signal: AbortSignal.timeout(patience) });
    body = await response.json();
  } catch {
    throw new Error(t("offline"));
  }
  if (response.status === 401 || response.status === 403) dispatchEvent(new Event("signed-out"));
  if (!response.ok) throw new Error(body.error, { cause: response.status });
  return body;
}

/** Whether a request was refused because things no longer stand as the page shows them. */
export const isOutdated = (/** @type {unknown} */ error) => error instanceof Error && error.cause === 409;

/** @type {<R extends Route<"GET">>(route: R, ...fields: Fields<R>) => Promise<Replies[`GET ${R}`]>} */
export const get = (route, ...[fields]) => call(address(route, fields));

/** @type {<R extends Route<"POST">>(route: R, ...fields: Fields<R>) => Promise<Replies[`POST ${R}`]>} */
export const post = (route, ...[fields]) => {
  const { path, rest } = fill(route, fields);
  return call(address(path), { method: "POST", body: JSON.stringify(rest) });
};

/** @param {typeof session} session */
const personOf = ({ teacher, student }) => teacher?.id ?? (student && `${student.class}\n${student.id}`);

/** Takes on whoever is signed in. An address that someone else left behind is not for them. */
export async function refreshSession() {
  session = await get("session");
  const person = personOf(session);
  if (!person) return;
  const last = tabStore.getItem("person") ?? browserStore.getItem("person") ?? person;
  if (last !== person && !isLaunched) history.replaceState(null, "", "#/");
  for (const storage of [tabStore, browserStore]) storage.setItem("person", person);
}

/** Follows the same person's new sign-in, but not somebody else's. */
export async function recheckSession() {
  const now = await get("session");
  session = personOf(now) === personOf(session) ? now : { demo: now.demo };
}
