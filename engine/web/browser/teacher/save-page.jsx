import { render } from "preact";
import { language, t } from "../words.js";
import { filterIn } from "./names.jsx";
import { ThreadView } from "./thread.jsx";
import { loadThreads } from "./threads.jsx";

/** @import {Child, Group, Thread} from "../types" */

/**
 * Makes each link of the report show its threads by CSS alone, since mail and course sites strip scripts.
 * @param {HTMLElement} page
 * @param {Thread[]} threads
 * @returns {string} the CSS
 */
function linkToThreads(page, threads) {
  const views = page.querySelectorAll(".thread");
  const heading = page.querySelector(".saved-threads > header");
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (page.querySelectorAll(".saved-threads + * a"));
  const rules = [...links].map((link, i) => {
    const query = Object.fromEntries(new URLSearchParams(link.hash.split("?")[1]));
    const filter = Object.entries(filterIn(query)).filter(([key]) => key !== "assignment");
    const id = `t${i}`;
    link.setAttribute("href", `#${id}`);
    heading?.before(Object.assign(document.createElement("span"), { id }));
    for (const [n, { labels }] of threads.entries()) {
      if (filter.every(([key, value]) => labels[key]?.includes(value))) views[n].classList.add(id);
    }
    return `#${id}:target~.${id}{display:grid}`;
  });
  return rules.join("");
}

/**
 * Downloads a report, with the threads that it leads to, as one HTML file that needs no server.
 * @param {Group} group
 * @param {string} assignment
 * @param {Child} report
 */
export async function saveAsPage(group, assignment, report) {
  const { threads } = await loadThreads(group, { assignment }, Infinity);
  const sheets = await Promise.all(
    ["/base.css", "/teacher/teacher.css"].map(async (url) => (await fetch(url)).text()),
  );
  const title = group.title || group.id;
  const main = document.createElement("main");
  render(
    <>
      <h1>{title}</h1>
      <p class="note">{new Date().toLocaleString(language())}</p>
      <div class="saved-threads">
        <header>
          <p>
            <a href="#top">← {t("back")}</a>
          </p>
          <h2>{t("who-typed-what")}</h2>
        </header>
        {threads.map((thread) => (
          <ThreadView group={{ ...group, closed: true }} thread={thread} />
        ))}
      </div>
      {report}
    </>,
    main,
  );
  // Browsers set MathML by themselves, without KaTeX's fonts.
  for (const extra of main.querySelectorAll("form, .tools, .katex-html")) extra.remove();
  const style = sheets.join("") + linkToThreads(main, threads);
  const titleTag = Object.assign(document.createElement("title"), { text: title }).outerHTML;
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${titleTag}<style>${style}</style>`;
  const page = `<!doctype html><html lang="${language()}"><head>${head}</head><body class="wide">${main.outerHTML}</body></html>`;
  const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "report.html" }).click();
}
