// What a capture or a win is a first of, for the sticker album.
import { ballCount, placeOf, squareAt } from "./squares.js";

/** Entering takes the two neighbours that the ball came between. @param {string} move @param {string[]} captured */
function isEntering(move, captured) {
  const [file, rank] = placeOf(move.slice(2));
  /** @param {number} across @param {number} up */
  const isBetween = (across, up) =>
    [1, -1].every((way) => captured.includes(squareAt(file + way * across, rank + way * up) ?? ""));
  return isBetween(1, 0) || isBetween(0, 1);
}

/** @param {string} fen After the move. @param {number} mover @param {string} move @param {string[]} captured */
export function featsOfCapture(fen, mover, move, captured) {
  const lead = ballCount(fen, mover) - ballCount(fen, 1 - mover);
  return [
    isEntering(move, captured) ? "enter" : "catch",
    ...(captured.length >= 2 ? ["two"] : []),
    ...(captured.length >= 3 ? ["three"] : []),
    ...(lead >= 0 && lead < captured.length ? ["comeback"] : []),
  ];
}

/** A game that the other side gave up before losing a ball is no feat.
 * @param {string} start @param {string} end @param {number} winner */
export const isSpotless = (start, end, winner) =>
  ballCount(end, winner) === ballCount(start, winner) &&
  ballCount(end, 1 - winner) < ballCount(start, 1 - winner);
