import { Tick } from "../controls.jsx";
import { redraw } from "../navigation.js";
import { t } from "../words.js";

/** @type {Map<string, number>} */
const aliases = new Map();

export const namesHidden = () => sessionStorage.getItem("hide-names") === "true";

/**
 * A student's name or, for projecting, a number that says nothing of their place in the list.
 * @param {string} id
 * @param {string} [name]
 */
export function shownName(id, name) {
  if (!namesHidden()) return name || id;
  const taken = new Set(aliases.values());
  while (!aliases.has(id)) {
    const number = 1 + Math.floor(Math.random() * Math.max(99, 2 * taken.size));
    if (!taken.has(number)) aliases.set(id, number);
  }
  return t("anonymous", { number: aliases.get(id) ?? 0 });
}

export function NamesSwitch() {
  const toggle = () => {
    sessionStorage.setItem("hide-names", String(!namesHidden()));
    redraw();
  };
  return <Tick label={t("hide-names")} defaultChecked={namesHidden()} onChange={toggle} />;
}
