import { Fragment, render } from "preact";
import { signInPage } from "./account.jsx";
import { recheckSession, refreshSession, session } from "./api.js";
import { Action } from "./form.jsx";
import { Header } from "./header.jsx";
import { startDrawing } from "./navigation.js";
import { studentPages } from "./student/pages.js";
import { language, speak, t } from "./words.js";

/** @import {Child} from "./types" */

const header = /** @type {HTMLElement} */ (document.getElementById("header"));
const main = /** @type {HTMLElement} */ (document.getElementById("main"));
const retryPause = 3000;
let drawings = 0;
/** @type {{key?: string, page?: Child}} */
let shown = {};

/**
 * @param {string[]} path
 * @param {string} [search]
 */
async function load([name, ...rest], search) {
  const query = Object.fromEntries(new URLSearchParams(search));
  if (!session.student && !session.teacher) return signInPage(query);
  // The teacher's pages are a download of their own, which a student's phone is spared.
  const pages = session.student ? studentPages : (await import("./teacher/pages.js")).teacherPages;
  return (pages[name] ?? pages[""])(rest.map(decodeURIComponent), query);
}

/** @param {{error: Error}} props */
function Failure({ error }) {
  // A browser remembers that an import failed, until the page is reloaded.
  const retry = error instanceof TypeError ? () => location.reload() : draw;
  return (
    <div class="failure">
      <p class="error" role="alert">
        {error.message}
      </p>
      <Action label={t("retry")} run={retry} />
    </div>
  );
}

async function draw() {
  const drawing = ++drawings;
  // A page keeps its elements, and with them what is typed and focused, for as long as this stays the same.
  const key = `${session.student?.id} ${session.teacher?.id} ${location.hash}`;
  const [address, search] = location.hash.slice(2).split("?");
  const path = address.split("/");
  const { page, error } = await load(path, search).then(
    (page) => ({ page, error: undefined }),
    (/** @type {Error} */ error) => ({ page: key === shown.key ? shown.page : undefined, error }),
  );
  if (drawing !== drawings) return;
  const arriving = key !== shown.key;
  shown = { key, page };
  document.body.className = session.teacher && !session.student ? "wide" : "";
  render(<Header current={path[0]} />, header);
  render(
    <Fragment key={key}>
      {page ?? <h1>{t("not-shown")}</h1>}
      {error && <Failure error={error} />}
    </Fragment>,
    main,
  );
  document.title = `${main.querySelector("h1")?.textContent ?? ""} · Misstep`;
  if (arriving || document.activeElement === document.body) main.focus({ preventScroll: true });
  if (!arriving) return;
  scrollTo(0, 0);
  const landing = /** @type {HTMLElement | null} */ (main.querySelector(".landing"));
  landing?.focus();
}

async function start() {
  try {
    await Promise.all([speak(language()), refreshSession()]);
  } catch {
    return void setTimeout(start, retryPause);
  }
  main.replaceChildren();
  // The address stays, so that signing in again leads back to the same page and its drafts.
  addEventListener("signed-out", () => recheckSession().then(draw));
  // The student may have gone on elsewhere meanwhile, or a reply may have been lost.
  const catchUp = () => session.student && !document.hidden && draw();
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  await startDrawing(draw);
}

start();
