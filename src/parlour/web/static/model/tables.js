// The tables that a player has a seat at.
import { canonical } from "./digest.js";
import { device, mine } from "./player_data.js";
import { profiles } from "./profiles.js";
import { believable } from "./time.js";

/** @typedef {import("../types.js").SeatView} Seat */
/** `tokens` are those of every seat at this screen. Of them, `own` is the player's, or empty if none is, and
 * `seat` is its seat. At a rematch not yet visited, only the seat's `name` is known. `isNews` marks an ending that the
 * player has not seen, and `step` a game begun from the journey.
 * @typedef {{tokens: string[], seen: number, own?: string, seat?: number, name?: string | null, game?: string,
 *   status?: string, seats?: Seat[], winners?: number[], key?: string, adapts?: boolean,
 *   isNews?: boolean, daily?: string, step?: string, rematch?: string | null, places?: string[]}} Kept */

/** The name of a seat whose player has left for good. */
export const LEFT = "—";
const STATUSES = [undefined, "gone", "waiting", "playing", "over"];

/** A server's pages and its app share their players, but each has tables of its own. */
let here = "server";

/** @param {"server" | "device"} place */
export function playAt(place) {
  here = place;
}

export const placeHere = () => here;

/** A server and the app that it offers reach each other's games. @param {string} place */
export const canReach = (place) => place === here || Boolean(device.recall("server", ""));

/** @param {Kept} table */
export const placesOf = ({ places = ["server"] }) => places;

/** @param {Kept} table */
export const isHere = (table) => placesOf(table).includes(here);

/** @returns {ReadonlyMap<string, Kept>} */
export const everyTable = (memory = mine()) => memory.all("tables");

/** @param {string} id @returns {Kept} */
export const kept = (id, memory = mine()) =>
  everyTable(memory).get(id) ?? { tokens: [], seen: Date.now(), places: [here] };

/** @param {string} id @param {(table: Kept) => Partial<Kept>} changesTo */
function amend(id, changesTo, memory = mine()) {
  const known = kept(id, memory);
  const changed = (table = known) => ({ ...table, ...changesTo(table) });
  if (canonical(changed()) !== canonical(everyTable(memory).get(id))) memory.set("tables", id, changed);
}

/** @param {string} id @param {Partial<Kept>} changes */
export const keep = (id, changes, memory = mine()) => amend(id, () => changes, memory);

/** @param {string} id @param {string[]} more */
export const keepTokens = (id, more, memory = mine()) =>
  amend(id, ({ tokens }) => ({ tokens: [...new Set([...tokens, ...more])] }), memory);

/** @param {Kept | undefined} own @param {Kept} other @returns {Kept} */
export function mergedTable(own, other) {
  if (!own) return other;
  const isOtherLater = own.status !== "gone" && STATUSES.indexOf(other.status) > STATUSES.indexOf(own.status);
  return {
    ...(isOtherLater ? { ...own, ...other } : { ...other, ...own }),
    ...((own.places || other.places) && {
      places: [...new Set([...placesOf(own), ...placesOf(other)])].sort(),
    }),
    tokens: [...new Set([...own.tokens, ...other.tokens])],
    ...((own.rematch || other.rematch) && { rematch: own.rematch ?? other.rematch }),
  };
}

/** @param {Kept} table */
export const ownToken = ({ own, tokens }) => own ?? (tokens.length === 1 ? tokens[0] : "");

/** The players of this device who can open a table. @param {string} id */
export const keepersOf = (id) => profiles().filter((profile) => kept(id, profile).tokens.length);

/** Its tokens stay, since the table may only be in another database. @param {string} id */
export function noteMissing(id) {
  if (!everyTable().has(id)) return;
  const others = placesOf(kept(id)).filter((place) => place !== here);
  keep(id, others.length ? { places: others } : { status: "gone" });
}

/** Those with a seat to go back to, the newest first, wherever they are. @param {(table: Kept) => unknown} isWanted */
export const myTables = (isWanted = isHere) =>
  [...everyTable()]
    .filter(([, table]) => table.tokens.length && table.status !== "gone" && isWanted(table))
    .sort(([, one], [, other]) => believable(other.seen) - believable(one.seen) || other.seen - one.seen);

/** The game that was left unfinished at a step of a journey. @param {string} step */
export const unfinishedAt = (step) =>
  myTables((table) => isHere(table) && table.step === step && table.status !== "over").at(0)?.[0];

/** @param {import("../types.js").Contract["view"]} view */
export const summary = ({ game, status, seats, winners }) => ({ game, status, seats, winners });

/** A table's date is that of its last change of status. Its seats hold at its rematch too.
 * @param {import("../types.js").Contract["view"]} view @param {Partial<Kept>} more */
export function keepView(view, more = {}, memory = mine()) {
  const { status = view.status, seen } = kept(view.id, memory);
  const date = status === view.status ? seen : Date.now();
  const places = [...new Set([...placesOf(kept(view.id, memory)), here])].sort();
  keep(view.id, { ...summary(view), rematch: view.rematch, seen: date, places, ...more }, memory);
  const next = view.rematch && kept(view.rematch, memory);
  if (view.rematch && next && !next.tokens.length && next.status !== "gone") {
    const { tokens, own, adapts, seat = -1 } = kept(view.id, memory);
    const seats = { tokens, own, adapts, name: view.seats[seat]?.name };
    keep(view.rematch, { ...summary(view), status: "waiting", winners: [], ...seats }, memory);
  }
}
