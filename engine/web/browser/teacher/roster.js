import { address, get, post } from "../api.js";
import { button, field, form, select, submit, table, tick } from "../controls.js";
import { h, nodes, redraw } from "../dom.js";
import { t } from "../words.js";

/** @import {Group} from "./classes.js" */
/** @typedef {{id: string, name: string, was?: string}} Person */
/** @typedef {{added: Person[], changed: Person[], missing: Person[], unchanged: number, skipped: string[]}} Changes */

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * @param {Changes} changes
 * @param {(how: object) => Promise<unknown>} apply
 */
function previewOf({ added, changed, missing, unchanged, skipped }, apply) {
  const rows = Object.entries({ added, changed, missing }).flatMap(([kind, people]) =>
    people.map(({ id, name, was }) => [
      t(`change-${kind}`),
      id,
      was && was !== name ? `${was} → ${name}` : name,
    ]),
  );
  return h(
    "div",
    { class: "card" },
    h(
      "h3",
      {},
      t("preview-summary", {
        added: added.length,
        changed: changed.length,
        unchanged,
        missing: missing.length,
      }),
    ),
    rows.length > 0 && table(t("preview"), [t("change"), t("student-id"), t("name")], rows),
    skipped.map((row) => h("p", { class: "note" }, t("skipped-row", { row }))),
    rows.length > 0 &&
      form(
        {},
        ({ deactivate }) => apply({ apply: true, deactivate_missing: Boolean(deactivate) }).then(redraw),
        missing.length > 0 && tick(t("deactivate-missing"), { name: "deactivate" }),
        h("p", {}, submit(t("apply-import"))),
      ),
  );
}

/** @param {Group} group */
function importForm(group) {
  const preview = h("div", { "aria-live": "polite" });
  const send = async (
    /** @type {Record<string, string>} */ { text, encoding },
    /** @type {FormData} */ data,
  ) => {
    preview.replaceChildren();
    const file = /** @type {File} */ (data.get("file"));
    if (Boolean(file.name) === Boolean(text.trim())) throw new Error(t("file-or-rows"));
    const list = file.name ? { file: await base64Of(file), encoding } : { text };
    const request = (/** @type {object} */ how) => post(`${group.path}/roster`, { ...list, ...how });
    preview.replaceChildren(previewOf(await request({}), request));
  };
  const encodings = [
    ["UTF-8", "UTF-8"],
    ["CP949", t("korean-excel")],
    ["UTF-16", "UTF-16"],
    ["CP1252", "CP1252"],
  ];
  return h(
    "section",
    {},
    h("h2", {}, t("import-list")),
    form(
      { oninput: () => preview.replaceChildren() },
      send,
      h(
        "div",
        { class: "fields" },
        field(t("file"), { name: "file", type: "file" }, t("file-help")),
        field(t("encoding"), select({ name: "encoding" }, encodings)),
      ),
      field(t("paste-rows"), h("textarea", { name: "text", rows: 4 })),
      submit(t("preview")),
    ),
    preview,
  );
}

/** @param {(Person & {class: string, password: string})[]} slips */
function slipsView(slips) {
  const line = (/** @type {string} */ label, /** @type {string} */ value) => [
    h("dt", {}, label),
    h("dd", {}, h("code", {}, value)),
  ];
  return nodes(
    h(
      "div",
      { class: "row tools" },
      button(t("print"), () => print(), "primary"),
      button(t("back"), redraw),
      h("span", {}, t("slips-once")),
    ),
    h(
      "div",
      { class: "slips" },
      slips.map((slip) =>
        h(
          "div",
          {},
          h("b", {}, slip.name || slip.id),
          h(
            "dl",
            {},
            line(t("address"), location.origin),
            line(t("class-id"), slip.class),
            line(t("student-id"), slip.id),
            line(t("password"), slip.password),
          ),
        ),
      ),
    ),
  );
}

/** @param {Group} group */
export async function rosterTab(group) {
  /** @type {(Person & {active: boolean, has_password: boolean})[]} */
  const students = await get(`${group.path}/roster`);
  const page = h("div");
  const issue = async (/** @type {string[]} */ ids) =>
    page.replaceChildren(...slipsView(await post(`${group.path}/passwords`, { students: ids })));
  const change = (/** @type {string} */ path, /** @type {object} */ body) =>
    post(`${group.path}/${path}`, body).then(redraw);
  const waiting = students.filter((student) => student.active && !student.has_password).length;
  const rows = students.map(({ id, name, active, has_password }) => [
    id,
    name,
    !active ? t("inactive") : !has_password && t("no-password"),
    h(
      "span",
      { class: "row links" },
      button(
        t("reset-password"),
        () => (!has_password || confirm(t("confirm-reset", { id }))) && issue([id]),
        "link",
      ),
      button(
        t(active ? "deactivate" : "activate"),
        () => change("active", { student: id, active: !active }),
        "link",
      ),
      h("a", { href: address(`${group.path}/student-data`, { student: id }) }, t("their-data")),
      !group.assistant &&
        button(
          t("erase"),
          () => prompt(t("confirm-erase", { id })) === id && change("erase", { student: id }),
          "link",
        ),
    ),
  ]);
  page.append(
    ...nodes(
      waiting > 0 &&
        h(
          "div",
          { class: "card row" },
          h("span", { class: "grow" }, t("need-passwords", { count: waiting })),
          button(t("make-slips"), () => issue([]), "primary"),
        ),
      !group.closed && importForm(group),
      students.length > 0 &&
        h(
          "section",
          {},
          h("h2", {}, t("students")),
          table(t("students"), [t("student-id"), t("name"), t("state"), t("actions")], rows),
        ),
    ),
  );
  return page;
}
