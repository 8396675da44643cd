// Names and places of squares. The rules stay in Python.

/** @typedef {"o" | "x"} Colour */

export const START = "xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o 0 1";
export const BALLS = 9;
export const PASS = "0000";
export const FILES = [..."abcdefghi"];
/** @type {Colour[]} */
export const COLOURS = ["o", "x"];

/** @param {number} file @param {number} rank */
export const squareAt = (file, rank) =>
  FILES[file] && rank >= 0 && rank < 9 ? `${FILES[file]}${rank + 1}` : null;

/** @param {string} square @returns {[number, number]} */
export const placeOf = (square) => [FILES.indexOf(square[0]), Number(square[1]) - 1];

/** @param {string} fen */
export function ballsOf(fen) {
  /** @type {Map<string, Colour>} */
  const balls = new Map();
  for (const [row, text] of fen.split(" ")[0].split("/").entries()) {
    for (const [file, mark] of [...text.replace(/\d/g, (gap) => ".".repeat(Number(gap)))].entries()) {
      if (mark === "o" || mark === "x") balls.set(`${squareAt(file, 8 - row)}`, mark);
    }
  }
  return balls;
}

/** @param {Map<string, Colour>} balls @param {string} turn */
export function fenOf(balls, turn) {
  const ranks = FILES.map((_, row) => FILES.map((file) => balls.get(`${file}${9 - row}`) ?? ".").join(""));
  return `${ranks.join("/").replace(/\.+/g, (gap) => `${gap.length}`)} ${turn} 0 1`;
}

/** @param {string} fen */
export const turnOf = (fen) => Number(fen.split(" ")[1] === "x");

/** "12." or "12…" for a game's move of some index. @param {string} start @param {number} index */
export function moveNumber(start, index) {
  const ply = 2 * Number(start.split(" ")[3]) + turnOf(start) + index;
  return `${ply >> 1}${ply % 2 ? "…" : "."}`;
}

/** @param {string} fen @param {number} side */
export const ballCount = (fen, side) =>
  [...ballsOf(fen).values()].filter((each) => each === COLOURS[side]).length;

/** How many plies have gone by without a capture. @param {string} fen */
export const quietPlies = (fen) => Number(fen.split(" ")[2]);

/** Light, if they are level. @param {string} fen */
export const sideAhead = (fen) => Number(ballCount(fen, 1) > ballCount(fen, 0));

/** Players count their own moves. @param {number} plies */
export const movesEach = (plies) => Math.ceil(plies / 2);
