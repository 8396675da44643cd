// Where a tile lands. Points are in squares from the top left of the card's area.
import { bounds, cellsOf, keyOf, moved, turned } from "./shapes.js";

/** @typedef {import("./shapes.js").Cell} Cell */
/** @typedef {{x: number, y: number}} Point */

const SNAP_DISTANCE = 0.8;

/** @param {Cell[]} cells @returns {Point} */
export function centreOf(cells) {
  const { top, left, width, height } = bounds(cells);
  return { x: left + width / 2, y: top + height / 2 };
}

/** The squares nearest to a tile with this centre. @param {Cell[]} lying Pushed into the corner. @param {Point} centre */
export function cellsAround(lying, centre) {
  const { width, height } = bounds(lying);
  return moved(lying, Math.round(centre.y - height / 2), Math.round(centre.x - width / 2));
}

/** Whether cells are all in the area, and free. @param {Cell[]} cells @param {string[]} area @param {Cell[]} covered */
export function fitsIn(cells, area, covered) {
  const free = new Set(cellsOf(area).map(String));
  for (const cell of covered) free.delete(`${cell}`);
  return cells.every((cell) => free.has(`${cell}`));
}

/** The nearest place within reach where a tile fits, if any.
 * @param {Cell[]} lying @param {Point} centre @param {(cells: Cell[]) => boolean} fits */
export function snapped(lying, centre, fits, reach = SNAP_DISTANCE) {
  /** @param {Cell[]} cells */
  const distance = (cells) => Math.hypot(centreOf(cells).x - centre.x, centreOf(cells).y - centre.y);
  return [-0.5, 0, 0.5]
    .flatMap((x) => [-0.5, 0, 0.5].map((y) => cellsAround(lying, { x: centre.x + x, y: centre.y + y })))
    .filter((cells) => distance(cells) < reach && fits(cells))
    .sort((one, other) => distance(one) - distance(other))
    .at(0);
}

/** The fewest quarter turns that make a tile lie as some cells do. @param {Cell[]} lying @param {Cell[]} cells */
export function turnsTo(lying, cells) {
  const key = keyOf(turned(cells, 0));
  return [0, 1, -1, 2].find((turns) => keyOf(turned(lying, turns)) === key) ?? 0;
}
