import { latestOnly } from "./api.js";
import { h, rich, spoken } from "./dom.js";
import { plot } from "./plot.js";
import { short, t } from "./words.js";

/** @typedef {{name: string, label: string, from: number, to: number, value: number}} Slider */
/** @typedef {{id: string, caption: string, sliders: Slider[], panels: import("./plot.js").Panel[]}} Figure */

const playing = 3000;

/**
 * Moves a slider from one end to the other, until something else moves it.
 * @param {HTMLInputElement} input
 * @param {number} from
 * @param {number} to
 */
function play(input, from, to) {
  const start = performance.now();
  let last = input.value;
  const advance = () => {
    if (input.value !== last || !input.isConnected) return;
    const share = Math.min((performance.now() - start) / playing, 1);
    input.valueAsNumber = from + share * (to - from);
    last = input.value;
    input.dispatchEvent(new Event("input"));
    if (share < 1) setTimeout(advance, 40);
  };
  advance();
}

/**
 * @param {Slider} slider
 * @param {(value: number) => void} moved
 * @param {boolean} plays
 */
function sliderRow({ label, from, to, value }, moved, plays) {
  const shown = h("span", { class: "value" }, short(value));
  const input = h("input", {
    type: "range",
    min: from,
    max: to,
    step: "any",
    value,
    "aria-label": spoken(label),
  });
  input.addEventListener("input", () => {
    shown.textContent = short(input.valueAsNumber);
    moved(input.valueAsNumber);
  });
  const player = (
    /** @type {string} */ sign,
    /** @type {string} */ name,
    /** @type {number} */ start,
    /** @type {number} */ end,
  ) =>
    h(
      "button",
      {
        type: "button",
        class: "quiet",
        "aria-label": name,
        title: name,
        onclick: () => play(input, start, end),
      },
      sign,
    );
  return h(
    "div",
    { class: "slider" },
    h("label", {}, rich("span", label), input),
    shown,
    plays && [player("◁", t("play-back"), to, from), player("▷", t("play"), from, to)],
  );
}

/**
 * @param {Figure} figure
 * @param {(request: {figure: string, sliders: Record<string, number>}) => Promise<Figure[]>} recompute
 */
export function figureView(figure, recompute) {
  const width = Math.min(document.documentElement.clientWidth - 36, 640);
  const caption = rich("figcaption", figure.caption);
  const panels = h("div");
  const show = (/** @type {Figure} */ current) =>
    panels.replaceChildren(...current.panels.map((panel) => plot(panel, width, t("figure"))));
  const sliders = Object.fromEntries(figure.sliders.map(({ name, value }) => [name, value]));
  const update = latestOnly(async () => show((await recompute({ figure: figure.id, sliders }))[0]));
  show(figure);
  const rows = figure.sliders.map((slider, i) =>
    sliderRow(
      slider,
      (value) => {
        sliders[slider.name] = value;
        update();
      },
      i === figure.sliders.length - 1,
    ),
  );
  return h("figure", {}, panels, rows, caption);
}
