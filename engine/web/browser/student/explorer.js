import { post } from "../api.js";
import { button } from "../controls.js";
import { h, rich } from "../dom.js";
import { figureView } from "../figure.js";
import { t } from "../words.js";

/** @param {string[]} path */
export async function explorerPage([problem, figure]) {
  const explore = (/** @type {object} */ request) => post(`explorers/${problem}/${figure}`, request);
  /** @type {{title: string, figures: import("../figure.js").Figure[], presets: {title: string, sliders: Record<string, number>}[]}} */
  const { title, figures, presets } = await explore({});
  const view = (/** @type {import("../figure.js").Figure[]} */ [drawn]) =>
    figureView(drawn, async (request) => (await explore(request)).figures);
  const stage = h("div", {}, view(figures));
  const load = async (/** @type {object} */ sliders) =>
    stage.replaceChildren(view((await explore({ sliders })).figures));
  return [
    h("p", { class: "kicker" }, t("explore")),
    rich("h1", title),
    h("p", { class: "note" }, t(presets.length > 0 ? "load-numbers" : "nothing-to-load")),
    h(
      "p",
      { class: "row" },
      presets.map((preset) => button(rich("span", preset.title), () => load(preset.sliders), "quiet")),
    ),
    stage,
  ];
}
