// How each game against others ended, for the player whose seat it was.
import { afterAll, factsOf, oldestFirst, recordFact } from "./facts.js";
import { mine } from "./player_data.js";
import { storedTable } from "./tables.js";

/** `against` has a level for each computer, and a name for each person.
 * @template Options
 * @typedef {import("./facts.js").Fact & {game: string, seat: number, result: "won" | "lost" | "drawn",
 *   against: (number | string)[], options: Options, adapts: boolean}} Played */

export const MAX_STARS = 3;

/** Zero for a person. @param {{kind: string}} seat */
export const computerLevel = (seat) => Number(seat.kind.split(":")[1] ?? 0);

/** @param {import("../types.js").Contract["view"]} view @param {boolean} hasJustEnded On this page. */
export function recordResult(view, player = mine(), hasJustEnded = false) {
  const { id, game, status, seats, winners, options, created } = view;
  const { seat, adapts, isInRoom } = storedTable(id, player);
  if (status !== "over" || seat === undefined || seats.length < 2) return;
  const opened = Date.parse(created ?? "") || 0;
  const fact = {
    version: 1,
    at: hasJustEnded ? afterAll("games", opened, player) : opened,
    game,
    seat,
    result: winners.length % seats.length === 0 ? "drawn" : winners.includes(seat) ? "won" : "lost",
    against: seats.flatMap((each, number) => (number === seat ? [] : computerLevel(each) || `${each.name}`)),
    options,
    adapts: Boolean(adapts),
    ...(isInRoom && { isInRoom }),
  };
  recordFact("games", id, fact, player);
}

/** The oldest first. @param {string} game @returns {(Played<any> & {id: string})[]} */
export const gamesOf = (game) => oldestFirst(factsOf("games")).filter((each) => each.game === game);

/** @param {string} game @param {number} level @returns {Played<any>[]} */
export const winsAgainst = (game, level) =>
  [...factsOf("games").values()].filter(
    (each) => each.result === "won" && each.game === game && each.against.includes(level),
  );
