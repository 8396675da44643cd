// What a player has done: the puzzles solved, and the stars of the journey.
import { factsOf, recordFact } from "../../../../web/static/model/facts.js";
import { lessonStars } from "../../../../web/static/model/lessons.js";
import { MAX_STARS, winsAgainst } from "../../../../web/static/model/results.js";
import { hasUsualStart } from "./odds.js";
import { rulesIn, winsAsPrinted } from "./rules.js";

/** A `twist` asks for the whole game, or for a game in which the player gives a ball.
 * @typedef {{level: number, balls: number, twist?: "whole" | "giving"}} Match */
/** @typedef {{region: string} & ({lesson: import("../types.js").LessonRequest["name"]} |
 *   {puzzles: string[], theme: string} | {rush: number[]} | Match)} Step */

/** @returns {Set<string>} */
export const solvedPuzzles = () => new Set(factsOf("trap.puzzles").keys());

/** @param {string} id */
export function markSolved(id) {
  recordFact("trap.puzzles", id, { version: 1, at: Date.now() });
}

/** @param {Match["twist"]} twist @param {number} seat @param {import("../types.js").TrapOptionsOutput} options */
export function suits(twist, seat, options) {
  if (twist === "giving") return options.odds?.seat === seat && options.odds.balls > 0;
  return hasUsualStart(options) && (!twist || winsAsPrinted(rulesIn(options)));
}

/** @returns {number} */
export const bestRush = () => factsOf("trap.rush").get("best")?.version ?? 0;

/** A star for each win. Wins with more help than the step gives are worth one in all.
 * @param {Match} step */
function starsAgainst({ level, balls, twist }) {
  const wins = winsAgainst("trap", level).filter(({ seat, options }) => suits(twist, seat, options));
  const fair = wins.filter(
    ({ seat, options: { odds } }) => !odds || odds.seat === seat || odds.balls <= balls,
  );
  return Math.min(fair.length + Number(wins.length > fair.length), MAX_STARS);
}

/** @param {Step} step */
export function starsOf(step) {
  if ("lesson" in step) return lessonStars("trap", step.lesson);
  if ("level" in step) return starsAgainst(step);
  if ("rush" in step) return step.rush.filter((solved) => solved <= bestRush()).length;
  return step.puzzles.filter((id) => factsOf("trap.puzzles").has(id)).length;
}
