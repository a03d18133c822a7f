import { useId } from "preact/hooks";
import { placeLabels } from "./label-placement.js";
import { t } from "./words.js";

/** @import {Panel} from "./types" */
/** @typedef {Panel["marks"][number]} Mark */

/**
 * Round values along an axis, about `count` of them.
 * @param {Panel["x"]} axis
 * @param {number} count
 */
function ticks({ from, to }, count) {
  const rough = Math.abs(to - from) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(Math.min(from, to) / step);
  const length = Math.floor(Math.max(from, to) / step) - first + 1;
  return Array.from({ length: length || 0 }, (_, i) => Number(((first + i) * step).toPrecision(10)));
}

/**
 * A path that lifts its pen wherever the curve has no value.
 * @param {(number[] | null)[]} points
 */
function outline(points) {
  return points.map((point, i) => (point ? `${points[i - 1] ? "L" : "M"}${point.join(" ")}` : "")).join("");
}

/**
 * @param {number[]} tail
 * @param {number[]} head
 */
function arrow([x0, y0], [x1, y1]) {
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const size = Math.min(6, Math.hypot(x1 - x0, y1 - y0));
  const barb = (/** @type {number} */ turn) => [
    x1 - size * Math.cos(angle + turn),
    y1 - size * Math.sin(angle + turn),
  ];
  return [[x0, y0], [x1, y1], null, barb(0.5), [x1, y1], barb(-0.5)];
}

/**
 * Whether a mark is too small to be seen as a line, as the arrow of a zero is.
 * @param {number[][]} points
 */
const isSpeck = (points) => points.every(([x, y]) => Math.hypot(x - points[0][0], y - points[0][1]) < 4);

/** @param {Mark} mark */
const nameOf = (mark) => mark.label || (mark.style === "yours" ? t("your-answer") : "");

/** @param {{marks: Mark[]}} props */
function Legend({ marks }) {
  const named = new Map(
    marks
      .filter((mark) => nameOf(mark) && (mark.shape !== "point" || !mark.label))
      .map((mark) => [nameOf(mark), mark]),
  );
  return (
    <p class="legend">
      {[...named].map(([name, { shape, style }]) => (
        <span>
          <svg width={26} height={10} aria-hidden="true">
            {shape === "point" ? (
              <circle cx={18} cy={5} r={3.7} class={`dot ${style}`} />
            ) : (
              <path d={shape === "area" ? "M0 0H26V10H0Z" : "M0 5H26"} class={`${shape} ${style}`} />
            )}
          </svg>
          {name}
        </span>
      ))}
    </p>
  );
}

/**
 * Draws the numbers that the server worked out.
 * @param {{panel: Panel, width: number}} props
 */
export function Plot({ panel: { x, y, height, marks }, width }) {
  const clip = useId();
  const frame = {
    left: y.hidden ? 14 : 44,
    right: width - 14,
    top: y.label ? 26 : 10,
    bottom: 26 + Math.max(height * (width - 58), 80),
  };
  const across = (/** @type {number} */ value) =>
    frame.left + ((value - x.from) / (x.to - x.from)) * (frame.right - frame.left);
  const up = (/** @type {number} */ value) =>
    frame.bottom - ((value - y.from) / (y.to - y.from)) * (frame.bottom - frame.top);
  const clamp = (/** @type {number} */ value, /** @type {number} */ low, /** @type {number} */ high) =>
    Math.min(Math.max(value, low), high);
  const place = (/** @type {(number | null)[]} */ [a, b]) =>
    a === null || b === null
      ? null
      : [across(a), up(b)].map((value) => Math.round(10 * clamp(value, -1e5, 1e5)) / 10);

  const paths = [];
  const lines = [];
  const dots = [];
  for (const mark of marks) {
    const points = mark.points.map(place);
    const known = points.filter((point) => point !== null);
    if (known.length < (mark.shape === "point" ? 1 : 2)) continue;
    if (mark.shape === "point") {
      const at = [clamp(known[0][0], frame.left, frame.right), clamp(known[0][1], frame.top, frame.bottom)];
      const inside = Math.hypot(at[0] - known[0][0], at[1] - known[0][1]) < 1;
      const text = inside ? mark.label : t("off-the-chart");
      if (inside || mark.style === "yours")
        dots.push({ at, radius: mark.style === "yours" ? 7 : 4.5, style: mark.style, text });
      continue;
    }
    if (isSpeck(known)) {
      paths.push(
        <circle
          cx={known[0][0]}
          cy={known[0][1]}
          r={mark.style === "yours" ? 3 : 2}
          class={`speck ${mark.style}`}
        />,
      );
      continue;
    }
    const line = mark.shape === "arrow" ? arrow(known[0], known[1]) : mark.shape === "area" ? known : points;
    const d = outline(line) + (mark.shape === "area" ? `V${up(0)}H${known[0][0]}Z` : "");
    lines.push(line);
    paths.push(<path d={d} class={`${mark.shape} ${mark.style}`} />);
  }

  const { left, right, top, bottom } = frame;
  // The axes' numbers and titles all lie outside this.
  const room = { left: y.hidden ? 0 : left, right: width, top: top - 8, bottom: bottom - 1 };
  return (
    <div>
      <svg viewBox={`0 0 ${width} ${bottom + 38}`} role="img" aria-label={t("figure")} class="plot">
        <clipPath id={clip}>
          <path d={`M${left} ${top}H${right}V${bottom}H${left}Z`} />
        </clipPath>
        {!y.hidden &&
          ticks(y, (bottom - top) / 28).map((value) => [
            <path d={`M${left} ${up(value)}H${right}`} class="grid" />,
            <text x={left - 6} y={up(value) + 4} text-anchor="end">
              {value}
            </text>,
          ])}
        {!x.hidden &&
          ticks(x, width / 60).map((value) => [
            <path d={`M${across(value)} ${bottom}v4`} class="axis" />,
            <text x={across(value)} y={bottom + 17} text-anchor="middle">
              {value}
            </text>,
          ])}
        <path d={`M${left} ${bottom}H${right}`} class="axis" />
        <text x={right} y={bottom + 33} text-anchor="end" class="title">
          {x.label}
        </text>
        <text x={4} y={13} class="title">
          {y.label}
        </text>
        <g clip-path={`url(#${clip})`}>{paths}</g>
        {dots.map(({ at, radius, style }) => (
          <circle cx={at[0]} cy={at[1]} r={radius} class={`dot ${style}`} />
        ))}
        {placeLabels(dots, lines, room).map(({ dot, at, leader }) => [
          leader && <path d={outline(leader)} class={`leader ${dot.style}`} />,
          <text x={at[0]} y={at[1]} class={`label ${dot.style}`}>
            {dot.text}
          </text>,
        ])}
      </svg>
      <Legend marks={marks} />
    </div>
  );
}
