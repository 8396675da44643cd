// Deleting games for good. A deletion is a record of its own until the server or the app has carried it out, since
// that may be out of reach: a server that is off, or the app beside it.
import { factsOf, recordFact } from "./facts.js";
import { device, mine } from "./player_data.js";
import { profiles, removedProfiles } from "./profiles.js";
import { Refusal } from "./refusal.js";
import { TRANSIENT_CODES } from "./retry.js";
import {
  canReach,
  everyTable,
  LEFT,
  ownToken,
  placeHere,
  placesOf,
  saveTable,
  storedTable,
} from "./tables.js";

/** @typedef {{id: string, place: string, tokens: string[]}} Deletion */

/** A game that another player of this device also keeps stays theirs, less this player's seat.
 * @param {string} id @param {(place: string) => boolean} isWanted */
export function queueDeletion(id, player = mine(), isWanted = () => true) {
  const table = storedTable(id, player);
  const sharers = [...profiles(), ...removedProfiles()].filter(
    (profile) => profile.slot !== player.slot && storedTable(id, profile).tokens.length,
  );
  const theirs = sharers.map((profile) => ownToken(storedTable(id, profile)));
  const tokens = table.tokens.filter((token) => !theirs.includes(token));
  const places = placesOf(table).filter((place) => !table.link && canReach(place) && isWanted(place));
  for (const place of places) {
    const earlier = device.all("deletions").get(`${place} ${id}`)?.tokens ?? [];
    device.set("deletions", `${place} ${id}`, { id, place, tokens: [...new Set([...earlier, ...tokens])] });
  }
  for (const profile of places.length ? sharers : []) {
    const { seats, tokens: held } = storedTable(id, profile);
    const nameless = seats?.map((seat, number) => (number === table.seat ? { ...seat, name: LEFT } : seat));
    saveTable(id, { seats: nameless, tokens: held.filter((token) => !tokens.includes(token)) }, profile);
    const fact = factsOf("games", profile).get(id);
    const against = fact?.against.map((/** @type {unknown} */ each) =>
      each === seats?.[table.seat ?? -1]?.name ? LEFT : each,
    );
    if (fact) recordFact("games", id, { ...fact, version: fact.version + 1, against }, profile);
  }
  // An empty record stays, so that the game before does not bring its rematch back.
  if (everyTable(player).has(id)) player.set("tables", id, { tokens: [], seen: table.seen, status: "gone" });
}

/** @param {import("./player_data.js").PlayerData} player @param {(place: string) => boolean} [isWanted] */
export function queueAllDeletions(player, isWanted) {
  for (const [id, table] of [...everyTable(player)])
    if (table.tokens.length) queueDeletion(id, player, isWanted);
}

/** What cannot be done now is left for the next call.
 * @param {Pick<import("../transport/transport.js").Transport, "leaveTable">} transport */
export async function flushDeletions(transport) {
  /** @type {[string, Deletion][]} */
  const due = [...device.all("deletions")].filter(([, { place }]) => place === placeHere());
  for (const [name, { id, tokens }] of due) {
    for (const token of tokens) {
      try {
        await transport.leaveTable(id, token);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if ([...TRANSIENT_CODES, "failed"].includes(error.code)) return;
      }
    }
    device.set("deletions", name, undefined);
  }
}
