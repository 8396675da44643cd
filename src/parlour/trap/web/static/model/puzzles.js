// Which puzzle comes next, and what came of each.
import { afterAll, factsOf, recordFact } from "../../../../web/static/model/facts.js";
import { getSetting, setSetting } from "../../../../web/static/model/player_data.js";
import { today } from "../../../../web/static/model/time.js";
import { solvedPuzzles } from "./progress.js";

/** @typedef {Pick<import("../types.js").Indexed, "id" | "rating" | "theme">} Puzzle */

const NEAREST = 40;

/** Only the first try counts for the rating. @param {Puzzle} puzzle @param {boolean} isSolved */
export function recordAttempt({ id, rating }, isSolved) {
  if (isNew(id))
    recordFact("trap.attempts", id, {
      version: 1,
      at: afterAll("trap.attempts", Date.now()),
      rating,
      isSolved,
    });
}

/** @param {string} id */
export const isNew = (id) => !factsOf("trap.attempts").has(id) && !factsOf("trap.puzzles").has(id);

/** By chance, one of those nearest to a rating. Each theme among them is as likely, so that they vary.
 * @template {Puzzle} P @param {P[]} puzzles @param {number} rating @returns {P | undefined} */
export function puzzleNear(puzzles, rating) {
  /** @template T @param {T[]} items */
  const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
  const distance = (/** @type {P} */ puzzle) => Math.abs(puzzle.rating - rating);
  const nearest = [...puzzles].sort((one, other) => distance(one) - distance(other)).slice(0, NEAREST);
  const theme = anyOf([...new Set(nearest.map((puzzle) => puzzle.theme))]);
  return anyOf(nearest.filter((puzzle) => puzzle.theme === theme));
}

/** A new one if there is any, or else an unsolved one. @template {Puzzle} P @param {P[]} puzzles @param {number} rating */
export function nextPuzzle(puzzles, rating) {
  const solved = solvedPuzzles();
  const groups = [
    puzzles.filter(({ id }) => isNew(id)),
    puzzles.filter(({ id }) => !solved.has(id)),
    puzzles,
  ];
  return puzzleNear(groups.find((group) => group.length) ?? [], rating);
}

/** Empty until the puzzles have been opened today. */
export function todaysPuzzle() {
  const [date, kept] = getSetting("setting.trap-daily", /** @type {string} */ ("")).split(" ");
  return date === today() ? kept : "";
}

/** The first that is offered on a date stays that day's, however the rating moves. @param {() => string} offer */
export function dailyPuzzle(offer) {
  if (todaysPuzzle()) return todaysPuzzle();
  const id = offer();
  setSetting("setting.trap-daily", `${today()} ${id}`);
  return id;
}

/** @param {number} solved */
export const recordRush = (solved) => recordFact("trap.rush", "best", { version: solved, at: Date.now() });
