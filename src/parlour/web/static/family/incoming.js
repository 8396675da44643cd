// Taking in the family's records. One that is unchanged here is replaced, and any other is merged.
import { isFact, isSetting, isTable } from "../model/copies.js";
import { queueAllDeletions } from "../model/deletions.js";
import { canonical } from "../model/digest.js";
import { factsOf, mergedFact } from "../model/facts.js";
import { randomId } from "../model/ids.js";
import { device, PlayerData } from "../model/player_data.js";
import { destroy, enrolmentOf, everyProfile, isBlank, profiles, updateEnrolment } from "../model/profiles.js";
import { mergedSetting } from "../model/settings.js";
import { writeUnmarked } from "../model/store.js";
import { mergedTable } from "../model/tables.js";
import { asShared, DELETED, isMarked, LISTING, markAll, markOf } from "./outgoing.js";

/** @import { StoredTable } from "../model/tables.js" */
/** @import { FamilyRecord } from "../types.js" */
/** A key has several values only after an import. @typedef {{kind: string, id: string, values: any[]}} Incoming */

/** @param {StoredTable | undefined} table */
const isDeleted = (table) => table?.status === "gone" && !table.tokens.length;

/** @param {string} kind @param {any} own @param {any} other */
function merged(kind, own, other) {
  if (kind === "tables") return [own, other].find(isDeleted) ?? mergedTable(own, other);
  return kind === "settings" ? mergedSetting(own, other) : mergedFact(own, other);
}

/** Undefined for one that cannot be read, as a newer Parlour's may be. @param {FamilyRecord} record */
function valueIn({ kind, id, body }) {
  try {
    const value = JSON.parse(body ?? "null");
    if (kind === DELETED) return null;
    if (kind === LISTING[0]) return Number.isFinite(value.order) ? value : undefined;
    const isValid =
      kind === "settings" ? isSetting : kind === "tables" ? isTable : kind.startsWith("facts.") && isFact;
    return isValid && (value === null || isValid(value, id)) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** @param {FamilyRecord[]} records @returns {Map<string, Incoming[]>} */
function byPlayer(records) {
  /** @type {Map<string, Map<string, Incoming>>} */
  const players = new Map();
  for (const record of records) {
    const [{ player, kind, id }, value] = [record, valueIn(record)];
    if (value === undefined) continue;
    const keys = players.get(player) ?? new Map();
    const values = [...(keys.get(`${kind} ${id}`)?.values ?? []), value];
    players.set(player, keys.set(`${kind} ${id}`, { kind, id, values }));
  }
  return new Map([...players].map(([player, keys]) => [player, [...keys.values()]]));
}

/** @param {PlayerData} profile @param {Incoming} incoming */
function takeRecord(profile, { kind, id, values }) {
  /** @type {import("../model/store.js").Key} */
  const key = [profile.slot, kind, id];
  const known = profile.all(kind).get(id);
  const isOnlyTheirs = !isMarked(key) && values.length === 1 && !known?.places?.includes("device");
  // Another tab may have stored a change of which this one has yet to hear.
  const next = (/** @type {any} */ own) =>
    isOnlyTheirs && canonical(own) === canonical(known)
      ? (values[0] ?? undefined)
      : values.reduce((all, each) => (each ? merged(kind, all, each) : all), own);
  const isAgreed = values.length === 1 && canonical(asShared(kind, next(known))) === canonical(values[0]);
  const stamp = device.all("unsent").get(JSON.stringify(key));
  const unmarked = (/** @type {unknown} */ now) => (now === stamp ? undefined : now);
  return /** @type {import("../model/store.js").Change[]} */ ([
    [key, next],
    markOf(key, isAgreed ? unmarked : randomId()),
  ]);
}

/** The same player may be here from a file, or from another family. A new one's slot is the same in every tab.
 * @param {string} player @param {Incoming[]} records
 * @param {(profile: PlayerData) => boolean} isFree */
function profileFor(player, records, isFree) {
  const ids = records.flatMap(({ kind, id }) => (kind === "facts.ids" ? id : []));
  const same = everyProfile().find((each) => isFree(each) && ids.some((id) => factsOf("ids", each).has(id)));
  return (
    same ??
    profiles().find((each) => isBlank(each) && !enrolmentOf(each)?.id) ??
    new PlayerData(`family-${player}`)
  );
}

/** Its games on the server are the business of whoever deleted it. @param {PlayerData} profile */
export function forget(profile) {
  queueAllDeletions(profile, (place) => place === "device");
  destroy(profile, false);
}

/** @param {Incoming[]} records */
const listingIn = (records) => records.find(({ kind }) => kind === LISTING[0])?.values[0];

/** All of it is one transaction. @param {FamilyRecord[]} records
 * @param {boolean} isAll Whether these are all that the family has, which may be less than this device. */
export function takeIn(records, isAll) {
  const players = byPlayer(records);
  const isFree = (/** @type {PlayerData} */ profile) => {
    const id = enrolmentOf(profile)?.id;
    return !id || (isAll && !players.has(id));
  };
  if (isAll) for (const profile of everyProfile().filter(isFree)) markAll(profile);
  const rank = (/** @type {Incoming[]} */ each) =>
    listingIn(each)?.isRemoved ? Infinity : (listingIn(each)?.order ?? 0);
  for (const [id, incoming] of [...players].sort(([, one], [, other]) => rank(one) - rank(other))) {
    const known = everyProfile().find((each) => enrolmentOf(each)?.id === id);
    const isGone = incoming.some(({ kind }) => kind === DELETED);
    if (isGone && known) forget(known);
    if (isGone || device.all("forgotten").has(id)) continue;
    const profile = known ?? profileFor(id, incoming, isFree);
    const listing = !(known && isMarked([profile.slot, ...LISTING])) && listingIn(incoming);
    if (listing || !known)
      updateEnrolment(profile, {
        id,
        ...(listing && { order: listing.order, isRemoved: Boolean(listing.isRemoved) }),
      });
    if (isAll || !known) markAll(profile);
    const changes = incoming.flatMap((each) => (each.kind === LISTING[0] ? [] : takeRecord(profile, each)));
    writeUnmarked([...changes, ...(listing ? [markOf([profile.slot, ...LISTING], undefined)] : [])]);
  }
}
