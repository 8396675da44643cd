// A player's own slips, as puzzles. Spaced repetition: each must be solved now, a day later, and a week after that.
import { digest } from "../../../../web/static/model/digest.js";
import { factsOf, oldestFirst, recordFact } from "../../../../web/static/model/facts.js";
import { mine } from "../../../../web/static/model/player_data.js";
import { today, unlessFuture } from "../../../../web/static/model/time.js";

/** `version` counts the tries, `at` is the last of them, and `solves` counts those that went well in a row.
 * @typedef {import("../../../../web/static/model/facts.js").Fact & {fen: string, rules: import("./rules.js").Rules,
 *   slip: string, better: string, solves: number}} Mistake */

const KIND = "trap.mistakes";
/** By `solves`. After a failed try it is a day too. */
const DAYS_TO_WAIT = [1, 1, 7];

/** @param {Pick<Mistake, "fen" | "rules" | "slip" | "better">} found */
export function recordMistake(found, player = mine()) {
  const id = digest([found.fen.split(" ").slice(0, 2), found.rules]);
  recordFact(KIND, id, { ...found, version: 1, at: Date.now(), solves: 0 }, player);
}

/** @param {string} id @param {boolean} isSolved With no slip and no help. */
export function recordTry(id, isSolved) {
  /** @type {Mistake} */
  const known = factsOf(KIND).get(id);
  recordFact(KIND, id, {
    ...known,
    version: known.version + 1,
    at: Date.now(),
    solves: isSolved ? known.solves + 1 : 0,
  });
}

/** Those that are not yet learnt. @returns {(Mistake & {id: string})[]} */
export const openMistakes = () =>
  oldestFirst(factsOf(KIND)).filter(({ solves }) => solves < DAYS_TO_WAIT.length);

/** Days are the player's own calendar days. */
export const dueMistakes = () =>
  openMistakes().filter(
    ({ version, at, solves }) =>
      version === 1 || today(0, new Date(unlessFuture(at))) <= today(DAYS_TO_WAIT[solves]),
  );
