// How each game against others ended, for the player whose seat it was.
import { factsOf, note, oldestFirst } from "./facts.js";
import { mine } from "./memory.js";
import { kept } from "./tables.js";

/** `against` has a level for each computer, and a name for each person.
 * @template Options
 * @typedef {import("./facts.js").Fact & {game: string, seat: number, result: "won" | "lost" | "drawn",
 *   against: (number | string)[], options: Options, adapts: boolean}} Played */

export const MOST_STARS = 3;

/** Zero for a person. @param {{kind: string}} seat */
export const computerLevel = (seat) => Number(seat.kind.split(":")[1] ?? 0);

/** @param {import("../types.js").Contract["view"]} view */
export function noteResult({ id, game, status, seats, winners, options, created }, memory = mine()) {
  const { seat, adapts, isCounted } = kept(id, memory);
  if (status !== "over" || seat === undefined || seats.length < 2) return;
  const fact = {
    version: 1,
    at: Date.parse(created ?? "") || 0,
    game,
    seat,
    result: winners.length % seats.length === 0 ? "drawn" : winners.includes(seat) ? "won" : "lost",
    against: seats.flatMap((each, number) => (number === seat ? [] : computerLevel(each) || `${each.name}`)),
    options,
    adapts: Boolean(adapts && !isCounted),
  };
  note("games", id, fact, memory);
}

/** The oldest first. @param {string} game @returns {Played<any>[]} */
export function gamesOf(game) {
  /** @type {Record<string, Played<any>>} */
  const games = factsOf("games");
  return oldestFirst(games).filter((each) => each.game === game);
}

/** @param {string} game @param {number} level */
export const winsAgainst = (game, level) =>
  gamesOf(game).filter(({ result, against }) => result === "won" && against.includes(level));
