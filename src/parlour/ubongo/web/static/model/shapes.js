// Tiles as cells, turned locally so that a drag never waits for the network. The table still judges.

/** A row and a column. @typedef {number[]} Cell */
/** @typedef {import("../types.js").LaidTile} Laid */
/** @typedef {Laid["colour"]} Colour */
/** @typedef {{colour: string, area?: string[], tiles?: string[]}} Card */

/** @type {Colour[]} */
export const COLOURS = ["blue", "green", "red", "yellow"];

/** @param {string[]} rows @returns {Cell[]} */
export const cellsOf = (rows) =>
  rows.flatMap((line, row) => [...line].flatMap((mark, column) => (mark === "#" ? [[row, column]] : [])));

/** @param {Cell[]} cells */
export function bounds(cells) {
  const [rows, columns] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, height: Math.max(...rows) - top + 1, width: Math.max(...columns) - left + 1 };
}

/** @param {Cell[]} cells @param {number} down @param {number} right */
export const moved = (cells, down, right) => cells.map(([row, column]) => [row + down, column + right]);

/** Turned clockwise by quarters, and pushed into the top left corner. @param {Cell[]} cells @param {number} turns */
export function turned(cells, turns) {
  let result = cells;
  for (let turn = 0; turn < (turns & 3); turn++) result = result.map(([row, column]) => [column, -row]);
  const { top, left } = bounds(result);
  return moved(result, -top, -left);
}

/** Equal for equal cells, in any order. @param {Cell[]} cells */
export const keyOf = (cells) => cells.map(String).sort().join(" ");
