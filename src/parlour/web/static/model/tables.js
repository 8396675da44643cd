// The tables that a player has a seat at.
import { mine } from "./memory.js";
import { profiles } from "./profiles.js";

/** @typedef {import("../types.js").SeatView} Seat */
/** `tokens` are those of every seat at this screen. Of them, `own` is the player's, or empty if none is, and
 * `seat` is its seat. `isNews` marks an ending that the player has not seen. `isCounted` is format 0001's
 * mark on a game that had moved the level that adapts.
 * @typedef {{tokens: string[], seen: number, own?: string, seat?: number, game?: string, status?: string,
 *   seats?: Seat[], winners?: number[], key?: string, adapts?: boolean, isCounted?: boolean, isNews?: boolean,
 *   daily?: string, rematch?: string | null, places?: string[]}} Kept */

/** A server's pages and its app share their players, but each has tables of its own. */
let here = "server";

/** @param {"server" | "device"} place */
export function playAt(place) {
  here = place;
}

/** @param {Kept} table */
export const placesOf = ({ places = ["server"] }) => places;

/** @returns {Record<string, Kept>} */
export const everyTable = (memory = mine()) => memory.recall("tables", {});

/** @param {string} id @returns {Kept} */
export const kept = (id, memory = mine()) =>
  everyTable(memory)[id] ?? { tokens: [], seen: Date.now(), places: [here] };

/** @param {string} id @param {Partial<Kept>} changes */
export function keep(id, changes, memory = mine()) {
  memory.remember("tables", { ...everyTable(memory), [id]: { ...kept(id, memory), ...changes } });
}

/** @param {string} id @param {string[]} tokens */
export function keepTokens(id, tokens, memory = mine()) {
  keep(id, { tokens: [...new Set([...kept(id, memory).tokens, ...tokens])] }, memory);
}

/** @param {Kept} table */
export const ownToken = ({ own, tokens }) => own ?? (tokens.length === 1 ? tokens[0] : "");

/** The players of this device who can open a table. @param {string} id */
export const keepersOf = (id) => profiles().filter((profile) => kept(id, profile).tokens.length);

/** Its tokens stay, since the table may only be in another database. @param {string} id */
export function noteMissing(id) {
  const others = placesOf(kept(id)).filter((place) => place !== here);
  keep(id, others.length ? { places: others } : { status: "gone" });
}

/** Those with a seat to go back to, the newest first: here, or else those in the other place. */
export const myTables = (areHere = true) =>
  Object.entries(everyTable())
    .filter(
      ([, table]) =>
        table.tokens.length && table.status !== "gone" && placesOf(table).includes(here) === areHere,
    )
    .sort(([, one], [, other]) => other.seen - one.seen);

/** @param {import("../types.js").Contract["view"]} view */
export const summary = ({ game, status, seats, winners }) => ({ game, status, seats, winners });

/** A table's date is that of its last change of status. Its seats hold at its rematch too.
 * @param {import("../types.js").Contract["view"]} view @param {Partial<Kept>} more */
export function keepView(view, more = {}, memory = mine()) {
  const { status = view.status, seen, tokens, own, adapts } = kept(view.id, memory);
  const date = status === view.status ? seen : Date.now();
  const places = [...new Set([...placesOf(kept(view.id, memory)), here])].sort();
  keep(view.id, { ...summary(view), rematch: view.rematch, seen: date, places, ...more }, memory);
  if (view.rematch && !kept(view.rematch, memory).tokens.length) {
    keep(view.rematch, { ...summary(view), status: "waiting", winners: [], tokens, own, adapts }, memory);
  }
}
