// What a player has done: the puzzles solved, the level that adapts, and the stars of the journey.
import { factsOf, recordFact } from "../../../../web/static/model/facts.js";
import { lessonStars } from "../../../../web/static/model/lessons.js";
import { clamp } from "../../../../web/static/model/numbers.js";
import { getSetting } from "../../../../web/static/model/player_data.js";
import { isExperienced } from "../../../../web/static/model/profiles.js";
import { gamesOf, MAX_STARS, winsAgainst } from "../../../../web/static/model/results.js";
import { hasUsualStart } from "./odds.js";

/** @typedef {{lesson: import("../types.js").LessonRequest["name"]} | {puzzles: string[], theme: string} | {level: number, balls: number}} Step */

const STRONGEST = 10;

/** Up after a win, down after a loss. */
export function adaptedLevel() {
  const last = gamesOf("trap").findLast(({ adapts }) => adapts);
  const first = Number(getSetting("setting.trap-adaptive-start", isExperienced() ? 2 : 1));
  return clamp(
    last ? Number(last.against[0]) + { won: 1, drawn: 0, lost: -1 }[last.result] : first,
    1,
    STRONGEST,
  );
}

/** @returns {Set<string>} */
export const solvedPuzzles = () => new Set(factsOf("trap.puzzles").keys());

/** @param {string} id */
export function markSolved(id) {
  recordFact("trap.puzzles", id, { version: 1, at: Date.now() });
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

/** A star for each win. Wins with more help than the step gives are worth one in all.
 * @param {{level: number, balls: number}} step */
function starsAgainst({ level, balls }) {
  const wins = winsAgainst("trap", level).filter(({ options }) => hasUsualStart(options));
  const fair = wins.filter(
    ({ seat, options: { odds } }) => !odds || odds.seat === seat || odds.balls <= balls,
  );
  return Math.min(fair.length + Number(wins.length > fair.length), MAX_STARS);
}

/** @param {Step} step */
export function starsOf(step) {
  if ("lesson" in step) return lessonStars("trap", step.lesson);
  if ("level" in step) return starsAgainst(step);
  const solved = solvedPuzzles();
  return step.puzzles.filter((id) => solved.has(id)).length;
}
