/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */
/** @typedef {{at: number[], radius: number, style: string, text: string}} Dot */
/** @typedef {number[][]} Segment */
/** @typedef {{box: Box, leader: Segment | null}} Place */

// As `.plot .label` is set in base.css.
const fontSize = 13;
const ascent = 12;
const descent = 4;
const margin = 2;

/** How far from its dot a label may stand, nearest first. */
const gaps = [3, 9, 16, 25, 36, 50, 68, 90];
/** In sixteenths of a turn from straight up, best first. */
const bearings = [0, 4, 12, 8, 2, 14, 6, 10, 1, 15, 3, 13, 5, 11, 7, 9];

const ruler = document.createElement("canvas").getContext("2d");

/** @param {string} text */
function widthOf(text) {
  if (!ruler) return fontSize * text.length;
  ruler.font = `${fontSize}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(box: Box, point: number[]) => number[]} */
const nearestIn = (box, [x, y]) => [clamp(x, box.left, box.right), clamp(y, box.top, box.bottom)];

/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(box: Box, dot: Dot) => number} */
const gapTo = (box, dot) => distance(nearestIn(box, dot.at), dot.at) - dot.radius;

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @type {(segment: Segment, box: Box) => boolean} */
function crosses([[x0, y0], [x1, y1]], { left, right, top, bottom }) {
  if (Math.max(x0, x1) < left || Math.min(x0, x1) > right) return false;
  if (Math.max(y0, y1) < top || Math.min(y0, y1) > bottom) return false;
  const sides = [left, right].flatMap((x) =>
    [top, bottom].map((y) => (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)),
  );
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

/**
 * The places around a dot that lie within `room`, best first. One that does not plainly belong to the dot has a
 * line that leads to it.
 * @param {Dot} dot
 * @param {Dot[]} dots
 * @param {Box} room
 * @returns {Generator<Place>}
 */
function* placesAround(dot, dots, room) {
  const width = widthOf(dot.text) + 2 * margin;
  const height = ascent + descent;
  const others = dots.filter((other) => distance(other.at, dot.at) > margin);
  for (const gap of gaps) {
    for (const bearing of bearings) {
      const [dx, dy] = [Math.sin((bearing * Math.PI) / 8), -Math.cos((bearing * Math.PI) / 8)];
      const x = dot.at[0] + dx * (dot.radius + gap) + (clamp(1.5 * dx, -1, 1) - 1) * (width / 2);
      const y = dot.at[1] + dy * (dot.radius + gap) + (clamp(1.5 * dy, -1, 1) - 1) * (height / 2);
      const left = clamp(x, room.left, room.right - width);
      const top = clamp(y, room.top, room.bottom - height);
      const box = { left, right: left + width, top, bottom: top + height };
      const own = gapTo(box, dot);
      const isPlain = own < 10 && others.every((other) => gapTo(box, other) > own);
      yield { box, leader: isPlain ? null : [dot.at, nearestIn(box, dot.at)] };
    }
  }
}

/**
 * Puts each dot's label at the nearest place that is clear of lines, dots and other labels, or failing that at the
 * least crowded one. `at` is where its baseline starts.
 * @param {Dot[]} dots
 * @param {(number[] | null)[][]} lines broken at each null
 * @param {Box} room
 */
export function placeLabels(dots, lines, room) {
  const segments = lines.flatMap((line) =>
    line.flatMap((point, i) => {
      const last = line[i - 1];
      return point && last ? [[last, point]] : [];
    }),
  );
  /** @type {Box[]} */
  const taken = [];
  // Words over words or over a dot are lost, while their halo keeps them legible over a line.
  const crowding = (/** @type {Place} */ { box, leader }) =>
    8 * taken.filter((other) => overlap(box, other)).length +
    4 * dots.filter((dot) => gapTo(box, dot) < margin).length +
    2 * Number(segments.some((segment) => crosses(segment, box))) +
    Number(taken.some((other) => leader && crosses(leader, other)));

  /** @param {Dot} dot */
  function bestPlace(dot) {
    let best = { box: room, leader: /** @type {Segment | null} */ (null), cost: Infinity };
    for (const place of placesAround(dot, dots, room)) {
      const cost = crowding(place);
      if (cost < best.cost) best = { ...place, cost };
      if (cost === 0) break;
    }
    return best;
  }

  return dots
    .filter(({ text }) => text)
    .map((dot) => {
      const { box, leader } = bestPlace(dot);
      taken.push(box);
      if (leader) segments.push(leader);
      return { dot, at: [box.left + margin, box.top + ascent], leader };
    });
}
