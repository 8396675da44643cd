// The tables that a player has a seat at.
import { canonical } from "./digest.js";
import { device, mine } from "./player_data.js";
import { profiles } from "./profiles.js";
import { unlessFuture } from "./time.js";

/** @typedef {import("../types.js").SeatView} Seat */
/** `tokens` are those of every seat at this screen. Of them, `own` is the player's, or empty if none is, and
 * `seat` is its seat. At a rematch not yet visited, only the seat's `name` is known. `isNews` marks an ending that the
 * player has not seen, `step` a game begun from the journey, and `isWooden` one that is played on the real board.
 * @typedef {{tokens: string[], seen: number, own?: string, seat?: number, name?: string | null, game?: string,
 *   status?: string, seats?: Seat[], winners?: number[], key?: string, adapts?: boolean,
 *   isNews?: boolean, daily?: string, step?: string, rematch?: string | null, places?: string[],
 *   isInRoom?: boolean, isWooden?: boolean, link?: LinkedGame, challenge?: {number: number, raced?: string}}} StoredTable */
/** A game by link, which is kept here and nowhere else. `sent` is its code as it was last sent or received, and
 * `view` as much as the first screen shows. `isArriving` holds until its last move has been shown.
 * @typedef {{version: number, code: string, sent: string, mustSend?: boolean, isArriving?: boolean, view?: any}} LinkedGame */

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
export const canReach = (place) => place === here || Boolean(device.getSetting("server", ""));

/** @param {StoredTable} table */
export const placesOf = ({ places = ["server"] }) => places;

/** @param {StoredTable} table */
export const isHere = (table) => Boolean(table.link) || placesOf(table).includes(here);

/** @returns {ReadonlyMap<string, StoredTable>} */
export const everyTable = (player = mine()) => player.all("tables");

/** @param {string} id @returns {StoredTable} */
export const storedTable = (id, player = mine()) =>
  everyTable(player).get(id) ?? { tokens: [], seen: Date.now(), places: [here] };

/** @param {string} id @param {(table: StoredTable) => Partial<StoredTable>} changesTo */
function update(id, changesTo, player = mine()) {
  const known = storedTable(id, player);
  const changed = (table = known) => ({ ...table, ...changesTo(table) });
  if (canonical(changed()) !== canonical(everyTable(player).get(id))) player.set("tables", id, changed);
}

/** @param {string} id @param {Partial<StoredTable>} changes */
export const saveTable = (id, changes, player = mine()) => update(id, () => changes, player);

/** @param {string} id @param {string[]} more */
export const saveTokens = (id, more, player = mine()) =>
  update(id, ({ tokens }) => ({ tokens: [...new Set([...tokens, ...more])] }), player);

/** @param {StoredTable | undefined} own @param {StoredTable} other @returns {StoredTable} */
export function mergedTable(own, other) {
  if (!own) return other;
  const lead =
    own.link && other.link
      ? other.link.version - own.link.version
      : STATUSES.indexOf(other.status) - STATUSES.indexOf(own.status);
  const isOtherLater = own.status !== "gone" && lead > 0;
  return {
    ...(isOtherLater ? { ...own, ...other } : { ...other, ...own }),
    ...((own.places || other.places) && {
      places: [...new Set([...placesOf(own), ...placesOf(other)])].sort(),
    }),
    tokens: [...new Set([...own.tokens, ...other.tokens])],
    ...((own.rematch || other.rematch) && { rematch: own.rematch ?? other.rematch }),
  };
}

/** @param {StoredTable} table */
export const ownToken = ({ own, tokens }) => own ?? (tokens.length === 1 ? tokens[0] : "");

/** The players of this device who can open a table. @param {string} id */
export const seatHoldersOf = (id) => profiles().filter((profile) => storedTable(id, profile).tokens.length);

/** Its tokens stay, since the table may only be in another database. @param {string} id */
export function markMissing(id) {
  if (!everyTable().has(id)) return;
  const others = placesOf(storedTable(id)).filter((place) => place !== here);
  saveTable(id, others.length ? { places: others } : { status: "gone" });
}

/** Those with a seat to go back to, the newest first, wherever they are. @param {(table: StoredTable) => unknown} isWanted */
export const myTables = (isWanted = isHere) =>
  [...everyTable()]
    .filter(([, table]) => table.tokens.length && table.status !== "gone" && isWanted(table))
    .sort(([, one], [, other]) => unlessFuture(other.seen) - unlessFuture(one.seen) || other.seen - one.seen);

/** The game that was left unfinished at a step of a journey. @param {string} step */
export const unfinishedAt = (step) =>
  myTables((table) => isHere(table) && table.step === step && table.status !== "over").at(0)?.[0];

/** @param {import("../types.js").Contract["view"]} view */
export const summary = ({ game, status, seats, winners }) => ({ game, status, seats, winners });

/** A table's date is that of its last change of status. Its seats hold at its rematch too.
 * @param {import("../types.js").Contract["view"]} view @param {Partial<StoredTable>} more */
export function saveView(view, more = {}, player = mine()) {
  const { status = view.status, seen } = storedTable(view.id, player);
  const date = status === view.status ? seen : Date.now();
  const places = [...new Set([...placesOf(storedTable(view.id, player)), here])].sort();
  saveTable(view.id, { ...summary(view), rematch: view.rematch, seen: date, places, ...more }, player);
  const next = view.rematch && storedTable(view.rematch, player);
  if (view.rematch && next && !next.tokens.length && next.status !== "gone") {
    const { tokens, own, adapts, isWooden, seat = -1 } = storedTable(view.id, player);
    const seats = { tokens, own, adapts, isWooden, name: view.seats[seat]?.name };
    saveTable(view.rematch, { ...summary(view), status: "waiting", winners: [], ...seats }, player);
  }
}
