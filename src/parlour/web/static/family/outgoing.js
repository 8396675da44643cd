// What the family's server has yet to be told. A change is marked in its own transaction, so none is missed.
import { recordFact } from "../model/facts.js";
import { randomId } from "../model/ids.js";
import { device, PlayerData } from "../model/player_data.js";
import { enrolmentOf, everyProfile, isBlank } from "../model/profiles.js";
import { writeUnmarked } from "../model/store.js";
import { placesOf } from "../model/tables.js";

/** @import { Change, Key } from "../model/store.js" */
/** @import { FamilyRecord } from "../types.js" */

/** The kind and id of the record that says where a player stands in the list. */
export const LISTING = /** @type {const} */ (["player", "-"]);
export const DELETED = "deleted";
/** The server's limits, less room for JSON's escapes. */
const MAX_BATCH_BYTES = 60_000;
const MAX_LETTERS = 20_000;
const WORD = /^[\w.-]{1,100}$/;

/** @param {string} kind */
const isShared = (kind) => /^(settings|tables|facts\..+)$/.test(kind);

/** @param {Key} key @param {Change[1]} stamp @returns {Change} */
export const markOf = (key, stamp) => device.changeOf("unsent", JSON.stringify(key), stamp);

/** @param {Key} key */
export const isMarked = (key) => device.all("unsent").has(JSON.stringify(key));

/** @param {Change[]} changes */
export function marksFor(changes) {
  const stamp = randomId();
  return changes.flatMap(([[holder, kind, id]]) => {
    if (holder === device.slot) return kind === "players" ? [markOf([id, ...LISTING], stamp)] : [];
    return isShared(kind) ? [markOf([holder, kind, id], stamp)] : [];
  });
}

/** @param {PlayerData} profile */
export function markAll(profile) {
  const all = profile
    .kinds()
    .flatMap((kind) => [...profile.all(kind).keys()].map((id) => profile.changeOf(kind, id, null)));
  writeUnmarked([...marksFor(all), markOf([profile.slot, ...LISTING], randomId())]);
}

/** A record as the family has it: null once it is deleted, and undefined if it stays on this device.
 * @param {string} kind @param {any} value */
export function asShared(kind, value) {
  if (value === undefined) return null;
  if (value.isInRoom) return undefined; // its names must go from the server when the room does
  if (kind === LISTING[0]) return { order: value.order, isRemoved: value.isRemoved };
  if (kind !== "tables" || !value.places) return value;
  // The app's own games are in this browser alone.
  return value.link || placesOf(value).includes("server") ? { ...value, places: ["server"] } : undefined;
}

export const hasPlayersToKeep = () => !everyProfile().every(isBlank);

/** A player's id is also a fact, so that a copy of them is known again. Returns whether any was given. */
export function enlistPlayers() {
  const newcomers = everyProfile().filter((profile) => !enrolmentOf(profile)?.id && !isBlank(profile));
  for (const profile of newcomers) {
    const id = randomId();
    // Another tab may have been quicker.
    device.set(
      "players",
      profile.slot,
      (/** @type {object | undefined} */ known) => known && { id, ...known },
    );
    recordFact("ids", id, { version: 1, at: 0, isFamilys: true }, profile);
    markAll(profile);
  }
  return newcomers.length > 0;
}

export const hasUnsent = () => device.all("unsent").size + device.all("forgotten").size > 0;

/** The next batch, and the changes to make once the server has it. Deletions go first, since they free room.
 * @returns {{records: FamilyRecord[], afterwards: Change[]}} */
export function nextBatch() {
  const forgotten = [...device.all("forgotten").keys()].slice(0, 100);
  /** @type {FamilyRecord[]} */
  const records = forgotten.map((player) => ({ player, kind: DELETED, id: "-", body: null }));
  const afterwards = forgotten.map((player) => device.changeOf("forgotten", player, undefined));
  let bytes = 0;
  for (const [name, stamp] of forgotten.length ? [] : device.all("unsent")) {
    const [slot, kind, id] = JSON.parse(name);
    const enrolment = enrolmentOf({ slot });
    const value = asShared(kind, kind === LISTING[0] ? enrolment : new PlayerData(slot).all(kind).get(id));
    const body = value ? JSON.stringify(value) : null;
    const fits = WORD.test(kind) && WORD.test(id) && (body?.length ?? 0) <= MAX_LETTERS;
    if (enrolment?.id && value !== undefined && fits) {
      const record = { player: enrolment.id, kind, id, body };
      bytes += new TextEncoder().encode(JSON.stringify(record)).length + 1;
      if (bytes > MAX_BATCH_BYTES && records.length) break;
      records.push(record);
    }
    // A change that comes meanwhile has another stamp, and stays marked.
    afterwards.push(
      markOf([slot, kind, id], (/** @type {unknown} */ now) => (now === stamp ? undefined : now)),
    );
  }
  return { records, afterwards };
}
