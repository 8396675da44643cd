// Where the players' mats and the middle of the table lie, for a screen of any shape.

/** A centre, and a size as its player sees it, turned clockwise by `quarter`.
 * @typedef {{x: number, y: number, width: number, height: number, quarter: number}} Box */

const CARD_WIDE = { width: 7.5, height: 5.5, isWide: true, areaX: 1, areaY: 0 };
const CARD_TALL = { width: 5.6, height: 7.3, isWide: false, areaX: 0, areaY: 0.85 };
const LABEL = { width: 90, height: 28 };
const LARGEST_SQUARE = 96;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** In squares. Even the smallest tile leaves room for a finger. @param {number} span */
export const placeFor = (span) => Math.max(span + 0.3, 2.8);

/** The centres of things that lie evenly along a length, from its middle. @param {number[]} sizes @param {number} length */
function spread(sizes, length) {
  const gap = (length - sum(sizes)) / sizes.length;
  return sizes.map((size, index) => sum(sizes.slice(0, index)) + gap * (index + 0.5) + (size - length) / 2);
}

/** @param {number} x @param {number} y @param {number} quarter */
export function rotated(x, y, quarter) {
  return [
    { x, y },
    { x: -y, y: x },
    { x: -x, y: -y },
    { x: y, y: -x },
  ][quarter & 3];
}

/** The card's shape and scale on a mat. Labels take a strip above the card, or the room beside it.
 * @param {Box} box @param {boolean} hasLabels */
export function cardOn(box, hasLabels) {
  const margins = hasLabels
    ? [
        [2 * LABEL.width, 0],
        [0, LABEL.height],
      ]
    : [[0, 0]];
  const ways = [CARD_TALL, CARD_WIDE].flatMap((card) =>
    margins.map(([sides, above]) => {
      const fitting = Math.min((box.width - 8 - sides) / card.width, (box.height - 8 - above) / card.height);
      return { ...card, square: Math.floor(Math.min(fitting, LARGEST_SQUARE)), drop: above / 2 };
    }),
  );
  return ways.reduce((best, way) => (way.square > best.square ? way : best));
}

/** @param {number} left @param {number} top @param {number} width @param {number} height @param {number} quarter */
function box(left, top, width, height, quarter = 0) {
  const size = quarter % 2 ? { width: height, height: width } : { width, height };
  return { x: left + width / 2, y: top + height / 2, ...size, quarter };
}

/** Mats go clockwise from the near side, each facing its player.
 * @param {number} width @param {number} height @param {number} count @returns {{mats: Box[], middle: Box}} */
export function layOut(width, height, count) {
  const isWide = width > height;
  if (count === 1) {
    const share = isWide ? 0.44 * width : Math.min(0.46 * height, 0.76 * width);
    return isWide
      ? { middle: box(0, 0, width - share, height), mats: [box(width - share, 0, share, height)] }
      : { middle: box(0, 0, width, height - share), mats: [box(0, height - share, width, share)] };
  }
  if (count === 2) {
    const deep = 0.29 * Math.max(width, height);
    return isWide
      ? {
          middle: box(deep, 0, width - 2 * deep, height),
          mats: [box(0, 0, deep, height, 1), box(width - deep, 0, deep, height, 3)],
        }
      : {
          middle: box(0, deep, width, height - 2 * deep),
          mats: [box(0, height - deep, width, deep), box(0, 0, width, deep, 2)],
        };
  }
  // A narrow screen has no room on its long sides, so its players sit in pairs at the ends.
  if (Math.min(width, height) < 520) {
    const deep = 0.27 * Math.max(width, height);
    const [across, down] = [width / 2, height / 2];
    const mats = isWide
      ? [
          box(0, down, deep, down, 1),
          box(0, 0, deep, down, 1),
          box(width - deep, 0, deep, down, 3),
          box(width - deep, down, deep, down, 3),
        ]
      : [
          box(across, height - deep, across, deep),
          box(0, height - deep, across, deep),
          box(0, 0, across, deep, 2),
          box(across, 0, across, deep, 2),
        ];
    return {
      middle: isWide ? box(deep, 0, width - 2 * deep, height) : box(0, deep, width, height - 2 * deep),
      mats: mats.slice(0, count),
    };
  }
  const deep = 0.28 * Math.min(width, height);
  const [across, down] = [width - 2 * deep, height - 2 * deep];
  const mats = [
    box(deep, height - deep, across, deep),
    box(0, 0, deep, height, 1),
    box(deep, 0, across, deep, 2),
    box(width - deep, 0, deep, height, 3),
  ];
  return count === 4
    ? { middle: box(deep, deep, across, down), mats }
    : { middle: box(deep, 0, across, height - deep), mats: [mats[0], mats[1], mats[3]] };
}

/** Shelf packing of square places, the largest first. @param {number[]} sides @param {number} width */
function packRows(sides, width) {
  /** @type {number[][]} */
  const rows = [];
  for (const side of sides) {
    const last = rows.at(-1);
    if (last && sum(last) + side <= width) last.push(side);
    else rows.push([side]);
  }
  return rows;
}

/** A place in the middle for each tile, with room to turn, at the largest `square` that fits them all.
 * @param {Box} middle @param {number[]} spans By tile, its longer side. @param {number} largest */
export function slotsIn(middle, spans, largest) {
  const [width, height] = [middle.width - 6, middle.height - 6];
  const sides = spans.map(placeFor).sort((one, other) => other - one);
  const rowsAt = (/** @type {number} */ square) => packRows(sides, width / square);
  const depth = (/** @type {number[][]} */ rows) => sum(rows.map(([tallest]) => tallest));
  let square = Math.min(largest, width / (sides[0] ?? 1));
  while (square > 1 && depth(rowsAt(square)) * square > height) square *= 0.99;

  // Large and small take turns, so that the middle does not look sorted.
  const sorted = rowsAt(square);
  const rows = sorted.map((_, index) => sorted[index % 2 ? sorted.length - 1 - (index >> 1) : index >> 1]);
  const tops = spread(
    rows.map(([tallest]) => tallest * square),
    height,
  );
  const places = rows.flatMap((row, index) =>
    spread(
      row.map((side) => side * square),
      width,
    ).map((x, along) => ({
      x: middle.x + x,
      y: middle.y + tops[index],
      side: row[along],
    })),
  );
  return { places, square };
}

/** How far ahead of a finger its tile is shown. That shrinks towards the player's edge of the table, or the
 * nearest squares would need a finger off the screen. @param {number} room From the finger to that edge. */
export const fingerLift = (room) => Math.min(52, room / 2);
