import { h } from "../dom.js";
import { language } from "../words.js";

/**
 * Downloads part of the page as one HTML file that needs no server.
 * @param {string} title
 * @param {HTMLElement} content
 */
export async function saveAsPage(title, content) {
  const sheets = await Promise.all(
    ["/base.css", "/teacher/teacher.css"].map(async (url) => (await fetch(url)).text()),
  );
  const copy = /** @type {HTMLElement} */ (content.cloneNode(true));
  for (const link of copy.querySelectorAll("a")) link.removeAttribute("href");
  const body = h(
    "body",
    { class: "wide" },
    h("main", {}, h("h1", {}, title), h("p", { class: "note" }, new Date().toLocaleString(language())), copy),
  );
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${h("title", {}, title).outerHTML}<style>${sheets.join("")}</style>`;
  const page = `<!doctype html><html lang="${language()}"><head>${head}</head>${body.outerHTML}</html>`;
  h("a", {
    href: URL.createObjectURL(new Blob([page], { type: "text/html" })),
    download: "report.html",
  }).click();
}
