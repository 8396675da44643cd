// What a player has done: the puzzles solved, and the stars of the journey.
import { factsOf, recordFact } from "../../../../web/static/model/facts.js";
import { lessonStars } from "../../../../web/static/model/lessons.js";
import { MAX_STARS, winsAgainst } from "../../../../web/static/model/results.js";
import { hasUsualStart } from "./odds.js";

/** @typedef {{lesson: import("../types.js").LessonRequest["name"]} | {puzzles: string[], theme: string} | {level: number, balls: number}} Step */

/** @returns {Set<string>} */
export const solvedPuzzles = () => new Set(factsOf("trap.puzzles").keys());

/** @param {string} id */
export function markSolved(id) {
  recordFact("trap.puzzles", id, { version: 1, at: Date.now() });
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
