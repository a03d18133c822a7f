import { Tick } from "../controls.jsx";
import { redraw } from "../navigation.js";
import { tabStore } from "../storage.js";
import { t } from "../words.js";

/** @import {Values} from "../types" */

/**
 * For each student a number that says nothing of their place in the list. Addresses hold it, so it outlives a reload.
 * @type {Map<string, number>}
 */
const aliases = new Map(JSON.parse(tabStore.getItem("aliases") ?? "[]"));
addEventListener("pagehide", () => tabStore.setItem("aliases", JSON.stringify([...aliases])));

export const namesHidden = () => tabStore.getItem("hide-names") === "true";

/** @param {string} id */
function aliasOf(id) {
  while (!aliases.has(id)) {
    const number = 1 + Math.floor(Math.random() * Math.max(99, 2 * aliases.size));
    if (![...aliases.values()].includes(number)) aliases.set(id, number);
  }
  return String(aliases.get(id));
}

/**
 * A student's name or, for projecting, their alias.
 * @param {string} id
 * @param {string} [name]
 * @param {boolean} [unique] that nobody else has the name, so that it needs no id beside it
 */
export function shownName(id, name, unique = false) {
  if (namesHidden()) return t("anonymous", { number: aliasOf(id) });
  return !name ? id : unique ? name : `${name} (${id})`;
}

/**
 * The query of an address, which holds no student's id while names are hidden.
 * @param {Values} filter
 */
export function queryFor({ student, ...rest }) {
  const who = student && (namesHidden() ? { alias: aliasOf(student) } : { student });
  return new URLSearchParams(Object.assign(rest, who));
}

/** @type {(query: Values) => Values} */
export function filterIn({ alias, ...rest }) {
  if (!alias) return rest;
  // Another tab's alias names nobody here, and no id can be a tab.
  return { ...rest, student: [...aliases].find(([, number]) => String(number) === alias)?.[0] ?? "\t" };
}

export function NamesSwitch() {
  const toggle = () => {
    tabStore.setItem("hide-names", String(!namesHidden()));
    const [path, search] = location.hash.split("?");
    const filter = filterIn(Object.fromEntries(new URLSearchParams(search)));
    if (filter.student) history.replaceState(history.state, "", `${path}?${queryFor(filter)}`);
    redraw();
  };
  return <Tick label={t("hide-names")} defaultChecked={namesHidden()} onChange={toggle} />;
}
