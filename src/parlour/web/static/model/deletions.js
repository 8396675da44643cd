// Deleting games for good. A deletion is a record of its own until the table's keeper has carried it out, since
// that may be out of reach: a server that is off, or the app beside it.
import { factsOf, note } from "./facts.js";
import { device, mine } from "./player_data.js";
import { profiles, removedProfiles } from "./profiles.js";
import { Refusal } from "./refusal.js";
import { PASSING } from "./retry.js";
import { canReach, everyTable, keep, kept, LEFT, ownToken, placeHere, placesOf } from "./tables.js";

/** @typedef {{id: string, place: string, tokens: string[]}} Deletion */

/** A game that another player of this device also keeps stays theirs, less this player's seat.
 * @param {string} id @param {(place: string) => boolean} isWanted */
export function giveUpTable(id, memory = mine(), isWanted = () => true) {
  const table = kept(id, memory);
  const sharers = [...profiles(), ...removedProfiles()].filter(
    (profile) => profile.slot !== memory.slot && kept(id, profile).tokens.length,
  );
  const theirs = sharers.map((profile) => ownToken(kept(id, profile)));
  const tokens = table.tokens.filter((token) => !theirs.includes(token));
  const places = placesOf(table).filter((place) => canReach(place) && isWanted(place));
  for (const place of places) device.set("deletions", `${place} ${id}`, { id, place, tokens });
  for (const profile of places.length ? sharers : []) {
    const { seats, tokens: held } = kept(id, profile);
    const nameless = seats?.map((seat, number) => (number === table.seat ? { ...seat, name: LEFT } : seat));
    keep(id, { seats: nameless, tokens: held.filter((token) => !tokens.includes(token)) }, profile);
    const fact = factsOf("games", profile).get(id);
    const against = fact?.against.map((/** @type {unknown} */ each) =>
      each === seats?.[table.seat ?? -1]?.name ? LEFT : each,
    );
    if (fact) note("games", id, { ...fact, version: fact.version + 1, against }, profile);
  }
  // An empty record stays, so that the game before does not bring its rematch back.
  if (everyTable(memory).has(id)) memory.set("tables", id, { tokens: [], seen: table.seen, status: "gone" });
}

/** What cannot be done now is left for the next call.
 * @param {Pick<import("../transport/transport.js").Transport, "leaveTable">} transport */
export async function carryOutDeletions(transport) {
  /** @type {[string, Deletion][]} */
  const due = [...device.all("deletions")].filter(([, { place }]) => place === placeHere());
  for (const [name, { id, tokens }] of due) {
    for (const token of tokens) {
      try {
        await transport.leaveTable(id, token);
      } catch (fault) {
        if (!(fault instanceof Refusal)) throw fault;
        if ([...PASSING, "failed"].includes(fault.code)) return;
      }
    }
    device.set("deletions", name, undefined);
  }
}
