// What this browser's player has done: the puzzles solved, and the level that adapts.
import { recall, remember } from "../../../../web/static/model/memory.js";
import { clamp } from "../../../../web/static/model/numbers.js";

const STRONGEST = 10;

export const adaptedLevel = () => recall("trap.adapted", 2);

/** Up after a win, down after a loss. @param {number} played @param {number} change */
export function adapt(played, change) {
  remember("trap.adapted", clamp(played + change, 1, STRONGEST));
}

/** @returns {Set<string>} */
export const solvedPuzzles = () => new Set(recall("trap.solved", []));

/** @param {string} id */
export function markSolved(id) {
  remember("trap.solved", [...solvedPuzzles().add(id)]);
}

/** The easiest wanted puzzle that is still unsolved, going on from one, or else from the start.
 * @template {{id: string, grade: number}} Puzzle
 * @param {Puzzle[]} puzzles @param {Puzzle | null} after @param {(puzzle: Puzzle) => boolean} isWanted */
export function nextPuzzle(puzzles, after, isWanted) {
  const order = [...puzzles].sort((one, other) => one.grade - other.grade);
  const start = after ? order.indexOf(after) + 1 : 0;
  const coming = [...order.slice(start), ...order.slice(0, start)].filter(isWanted);
  const solved = solvedPuzzles();
  return coming.find(({ id }) => !solved.has(id)) ?? coming.at(0);
}
