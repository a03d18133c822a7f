import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLatestOnly } from "./latest-only.js";
import { Plot } from "./plot.jsx";
import { Rich, spoken } from "./rich.jsx";
import { short, t } from "./words.js";

/** @import {Figure} from "./types" */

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

/** @param {{slider: Figure["sliders"][number], now: number, moved: (value: number) => void, plays: boolean}} props */
function Slider({ slider: { label, from, to, value }, now, moved, plays }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const name = useMemo(() => spoken(label), [label]);
  /** @type {(sign: string, title: string, start: number, end: number) => import("./types").Child} */
  const player = (sign, title, start, end) => (
    <button
      type="button"
      class="quiet"
      aria-label={title}
      title={title}
      onClick={() => input.current && play(input.current, start, end)}
    >
      {sign}
    </button>
  );
  return (
    <div class="slider">
      <label>
        <Rich html={label} />
        <input
          ref={input}
          type="range"
          min={from}
          max={to}
          step="any"
          defaultValue={value}
          aria-label={name}
          onInput={(event) => moved(event.currentTarget.valueAsNumber)}
        />
      </label>
      <span class="value">{short(now)}</span>
      {plays && [player("◁", t("play-back"), to, from), player("▷", t("play"), from, to)]}
    </div>
  );
}

/** @param {{figure: Figure, recompute: (request: {figure: string, sliders: object}) => Promise<Figure[]>}} props */
export function FigureView({ figure, recompute }) {
  const [moved, setMoved] = useState(/** @type {Record<string, number> | null} */ (null));
  const [recomputed, setRecomputed] = useState(/** @type {Figure | null} */ (null));
  const latestOnly = useLatestOnly();
  // A redraw brings the figure as it is before any slider moves, so that too calls for recomputing.
  useEffect(() => {
    if (moved)
      latestOnly(async () => setRecomputed((await recompute({ figure: figure.id, sliders: moved }))[0]));
  }, [figure, moved, recompute, latestOnly]);
  const values = { ...Object.fromEntries(figure.sliders.map(({ name, value }) => [name, value])), ...moved };
  const width = Math.min(document.documentElement.clientWidth - 36, 640);
  return (
    <figure>
      <div>
        {(recomputed ?? figure).panels.map((panel) => (
          <Plot panel={panel} width={width} />
        ))}
      </div>
      {figure.sliders.map((slider) => (
        <Slider
          key={slider.name}
          slider={slider}
          now={values[slider.name]}
          moved={(value) => setMoved({ ...values, [slider.name]: value })}
          plays={slider === figure.sliders.at(-1)}
        />
      ))}
      <Rich as="figcaption" html={figure.caption} />
    </figure>
  );
}
