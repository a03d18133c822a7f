import { post } from "../api.js";
import { button, field, form, select, submit, table } from "../controls.js";
import { h, redraw } from "../dom.js";
import { t } from "../words.js";

/** @import {Group} from "./classes.js" */

/** @param {string} current */
export const zoneOptions = (current) =>
  [...new Set([current, "UTC", ...Intl.supportedValuesOf("timeZone")])].map((zone) => [zone, zone]);

/** @param {Group} group */
function staffSection(group) {
  const outcome = h("p", { role: "status" });
  const add = async (/** @type {Record<string, string>} */ { id }) => {
    const { password } = await post(`${group.path}/assistants`, { id });
    if (password) outcome.replaceChildren(t("assistant-password", { id }), " ", h("code", {}, password));
    else redraw();
  };
  const remove = (/** @type {string} */ id) =>
    button(t("remove"), () => post(`${group.path}/assistants`, { id, remove: true }).then(redraw), "link");
  return h(
    "section",
    {},
    h("h2", {}, t("staff")),
    h(
      "ul",
      {},
      group.staff.map(({ id, assistant }) =>
        h("li", {}, id, assistant && [` (${t("assistant")}) `, !group.assistant && remove(id)]),
      ),
    ),
    !group.assistant &&
      form(
        {},
        add,
        h(
          "div",
          { class: "fields" },
          field(t("assistant-id"), { name: "id", required: true }, t("assistant-help")),
        ),
        submit(t("add-assistant")),
      ),
    outcome,
  );
}

/** @param {Group} group */
export async function settingsTab(group) {
  const update = (/** @type {object} */ values) => post(group.path, values).then(redraw);
  return [
    !group.assistant &&
      form(
        {},
        update,
        h(
          "div",
          { class: "fields" },
          field(t("title"), { name: "title", value: group.title, maxlength: 200 }),
          field(
            t("time-zone"),
            select({ name: "time_zone" }, zoneOptions(group.time_zone), group.time_zone),
            t("zone-help"),
          ),
        ),
        submit(t("save")),
      ),
    staffSection(group),
    !group.assistant &&
      h(
        "section",
        {},
        h("h2", {}, t("end-of-term")),
        h("p", { class: "note" }, t("close-help")),
        button(t(group.closed ? "reopen-class" : "close-class"), () => update({ closed: !group.closed })),
      ),
    group.actions.length > 0 &&
      h(
        "section",
        {},
        h("h2", {}, t("staff-log")),
        table(
          t("staff-log"),
          [t("when"), t("who"), t("what"), t("student"), t("detail")],
          group.actions.map(({ at, by, action, student, detail }) => [
            at,
            by,
            t(`did-${action}`),
            student,
            detail,
          ]),
        ),
      ),
  ];
}
