import { accountPage, signInPage } from "./account.js";
import { post, refreshSession, session } from "./api.js";
import { button } from "./controls.js";
import { go, h, nodes, redraw } from "./dom.js";
import { forgetDrafts } from "./student/answer-box.js";
import { explorerPage } from "./student/explorer.js";
import { progressPage, workPage } from "./student/overview.js";
import { problemPage } from "./student/problem.js";
import { classesPage, classPage } from "./teacher/classes.js";
import { bankPage, previewPage } from "./teacher/preview.js";
import { language, speak, t } from "./words.js";

/** @typedef {(path: string[], query: Record<string, string>) => Promise<import("./dom.js").Child>} Page */

/** @type {Record<string, Page>} */
const studentPages = {
  "": workPage,
  problem: problemPage,
  progress: progressPage,
  explore: explorerPage,
  account: accountPage,
};

/** @type {Record<string, Page>} */
const teacherPages = {
  "": classesPage,
  class: classPage,
  bank: bankPage,
  preview: previewPage,
  account: accountPage,
};

const main = /** @type {HTMLElement} */ (document.getElementById("main"));
let drawings = 0;

/** @param {string} current */
function drawHeader(current) {
  const link = (/** @type {string} */ name, /** @type {string} */ label) =>
    h("a", { href: `#/${name}`, "aria-current": name === current && "page" }, label);
  const other = language() === "en" ? "ko" : "en";
  const leave = async (/** @type {string} */ path) => {
    await post(path);
    forgetDrafts();
    await refreshSession();
    go("/");
  };
  const who = session.student ?? session.teacher;
  document.getElementById("header")?.replaceChildren(
    ...nodes(
      h(
        "nav",
        {},
        h("a", { class: "brand", href: "#/" }, "Misstep"),
        session.student && [link("", t("my-work")), link("progress", t("my-progress"))],
        !session.student && session.teacher && [link("", t("classes")), link("bank", t("problems"))],
        h("span", { class: "grow" }),
        who && !session.demo && !session.student?.trial && link("account", who.id),
        button(
          h("span", { lang: other }, other === "ko" ? "한국어" : "English"),
          () => speak(other).then(redraw),
          "link",
        ),
        who && button(t("sign-out"), () => leave("sign-out"), "link"),
      ),
      session.student?.trial &&
        h(
          "p",
          { class: "banner" },
          t("trial-banner"),
          " ",
          button(t("end-trial"), () => leave("end-trial"), "link"),
        ),
      session.demo && who && h("p", { class: "banner" }, t("demo-banner")),
    ),
  );
}

/** @param {boolean} arriving whether this is another page than the one shown */
async function draw(arriving) {
  const drawing = ++drawings;
  const [path, search] = location.hash.slice(2).split("?");
  const [name, ...rest] = path.split("/");
  const pages = session.student ? studentPages : session.teacher && teacherPages;
  const page = pages ? (pages[name] ?? pages[""]) : signInPage;
  const content = await page(rest, Object.fromEntries(new URLSearchParams(search))).catch((error) => [
    h("h1", {}, t("not-shown")),
    h("p", { class: "error", role: "alert" }, error.message),
    button(t("retry"), redraw),
  ]);
  if (drawing !== drawings) return;
  drawHeader(name);
  document.body.className = pages === teacherPages ? "wide" : "";
  main.replaceChildren(...nodes(content));
  document.title = `${main.querySelector("h1")?.textContent ?? ""} · Misstep`;
  if (arriving) scrollTo(0, 0);
  if (arriving || document.activeElement === document.body) main.focus({ preventScroll: true });
}

addEventListener("hashchange", () => draw(true));
addEventListener("redraw", () => draw(false));
// The address stays, so that signing in again leads back to the same page and its drafts.
addEventListener("signed-out", () => refreshSession().then(redraw));

await Promise.all([speak(language()), refreshSession()]);
await draw(true);
