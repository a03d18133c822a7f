import { post, refreshSession, session } from "./api.js";
import { button, field, form, submit } from "./controls.js";
import { h, redraw } from "./dom.js";
import { t } from "./words.js";

const exactly = { required: true, autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/**
 * @param {string} path
 * @param {object} body
 */
async function enter(path, body) {
  await post(path, body);
  await refreshSession();
  redraw();
}

/**
 * @param {string[]} _path
 * @param {Record<string, string>} query
 */
export async function signInPage(_path, query) {
  const asTeacher = /^#\/(teacher|class|bank|preview)/.test(location.hash);
  const intro = [h("h1", {}, t("tagline")), h("p", { class: "lead" }, t("welcome"))];
  if (session.demo) {
    return h(
      "div",
      { class: "gate" },
      intro,
      h("p", {}, t("demo-welcome")),
      h(
        "p",
        { class: "row" },
        button(t("demo-student"), () => enter("demo", {}), "primary"),
        button(t("demo-teacher"), () => enter("demo", { teacher: true })),
      ),
    );
  }
  return h(
    "div",
    { class: "gate" },
    intro,
    h("h2", {}, t(asTeacher ? "teacher-sign-in" : "student-sign-in")),
    form(
      {},
      (values) => enter("sign-in", values),
      !asTeacher && field(t("class-id"), { name: "class", value: query.class, ...exactly }),
      field(t(asTeacher ? "teacher-id" : "student-id"), { name: "id", autocomplete: "username", ...exactly }),
      field(t("password"), {
        name: "password",
        type: "password",
        autocomplete: "current-password",
        required: true,
      }),
      submit(t("sign-in")),
    ),
    h(
      "p",
      {},
      h("a", { href: asTeacher ? "#/" : "#/teacher" }, t(asTeacher ? "student-sign-in" : "teacher-sign-in")),
    ),
  );
}

export async function accountPage() {
  const outcome = h("p", { role: "status" });
  const change = async (/** @type {object} */ values) => {
    await post("password", values);
    await refreshSession();
    outcome.textContent = t("password-changed");
  };
  return h(
    "div",
    { class: "gate" },
    h("h1", {}, t("change-password")),
    form(
      {},
      change,
      field(t("password"), {
        name: "password",
        type: "password",
        autocomplete: "current-password",
        required: true,
      }),
      field(t("new-password"), {
        name: "new_password",
        type: "password",
        autocomplete: "new-password",
        minlength: 8,
        required: true,
      }),
      submit(t("save")),
    ),
    outcome,
  );
}
