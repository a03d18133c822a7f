import { h } from "../dom.js";
import { language, t } from "../words.js";

/** @typedef {{view: HTMLElement, labels: Record<string, string[]>}} Labelled */

/**
 * Makes each link of the report show its threads by CSS alone, since mail and course sites strip scripts.
 * @param {HTMLElement} report
 * @param {Labelled[]} threads
 */
function linkToThreads(report, threads) {
  const links = [...report.querySelectorAll("a")];
  const targets = links.map((link, i) => {
    const filter = [...new URLSearchParams(link.hash.split("?")[1])].filter(([key]) => key !== "assignment");
    const id = `t${i}`;
    link.setAttribute("href", `#${id}`);
    for (const { view, labels } of threads) {
      if (filter.every(([key, value]) => labels[key]?.includes(value))) view.classList.add(id);
    }
    return h("span", { id });
  });
  const shown = targets.map(({ id }) => `#${id}:target~.${id}`);
  const heading = h(
    "header",
    {},
    h("p", {}, h("a", { href: "#top" }, `← ${t("back")}`)),
    h("h2", {}, t("who-typed-what")),
  );
  return {
    element: h(
      "div",
      { class: "saved-threads" },
      targets,
      heading,
      threads.map(({ view }) => view),
    ),
    style: shown.map((selector) => `${selector}{display:grid}`).join(""),
  };
}

/**
 * Downloads a report, with the threads that it leads to, as one HTML file that needs no server.
 * @param {string} title
 * @param {HTMLElement} content
 * @param {Labelled[]} threads
 */
export async function saveAsPage(title, content, threads) {
  const sheets = await Promise.all(
    ["/base.css", "/teacher/teacher.css"].map(async (url) => (await fetch(url)).text()),
  );
  const report = /** @type {HTMLElement} */ (content.cloneNode(true));
  const { element, style } = linkToThreads(report, threads);
  const saved = h("p", { class: "note" }, new Date().toLocaleString(language()));
  const body = h("body", { class: "wide" }, h("main", {}, h("h1", {}, title), saved, element, report));
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${h("title", {}, title).outerHTML}<style>${sheets.join("")}${style}</style>`;
  const page = `<!doctype html><html lang="${language()}"><head>${head}</head>${body.outerHTML}</html>`;
  h("a", {
    href: URL.createObjectURL(new Blob([page], { type: "text/html" })),
    download: "report.html",
  }).click();
}
