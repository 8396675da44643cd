// The only module that knows how earlier releases stored a player: as JSON in localStorage, with format 0001's
// progress under keys of its own. It merges, so it is idempotent, and can take in what an old tab writes later.
import { changesFor, copyOf } from "./copies.js";
import { digest } from "./digest.js";
import { mergedFact } from "./facts.js";
import { FIRST_LESSON } from "./lessons.js";
import { device, FIRST_SLOT, PlayerData } from "./player_data.js";
import { MAX_STARS } from "./results.js";
import { write, writeAtomically } from "./store.js";

/** @import { Copy } from "./copies.js" */
/** @import { Change } from "./store.js" */

/** The first player's keys have no slot. */
const KEY = /^parlour\.(?:@([\w-]+)\.)?([\w.-]+)$/;
const SETTING = /^(name|face|muted|setting\.[\w-]+)$/;

/** Format 0001's progress, which 0.1.0 carried along as facts of kind `earlier.KEY`. */
const OLD_PROGRESS = /^earlier\.(?:learned\.(\w+)|(\w+)\.(\w+))$/;

/** Today's facts for one of those values, by kind and id. They sort before all others.
 * @param {string} game @param {string} key @param {any} value @returns {[string, string, object][]} */
function factsFor(game, key, value) {
  if (key === "learned") return [["lessons", `${game}.${FIRST_LESSON}`, { version: MAX_STARS }]];
  if (key === "stage" && Number.isInteger(value))
    return [[`${game}.practice`, "start", { version: value, stage: value }]];
  return Object.entries(value ?? {}).flatMap(([name, item]) => {
    if (key === "solved") return [[`${game}.puzzles`, item, {}]];
    if (key === "bests") return [[`${game}.solo`, digest([name, item]), { ...item, kind: name }]];
    return key === "dailies" ? [[`${game}.daily`, digest([name, item]), { date: name, result: item }]] : [];
  });
}

/** A player from any release, in today's form. @param {Copy} copy @returns {Copy} */
export function upgraded({ settings: { "setting.veteran": veteran, ...settings }, facts, tables, logs }) {
  /** @type {Copy} */
  const copy = { settings, facts: {}, tables: {}, logs };
  /** @param {string} kind @param {string} id @param {any} fact */
  function add(kind, id, fact) {
    copy.facts[kind] ??= {};
    copy.facts[kind][id] = mergedFact(copy.facts[kind][id], fact);
  }
  if (veteran) settings["setting.experienced"] = veteran;
  for (const [oldKind, byId] of Object.entries(facts)) {
    const [isOld, learned, game = learned, key = "learned"] = OLD_PROGRESS.exec(oldKind) ?? [];
    for (const [oldId, old] of Object.entries(byId)) {
      const value = /** @type {any} */ (old).value;
      if (!isOld) add(oldKind, oldId, old);
      else if (key === "adapted" && Number.isInteger(value))
        settings[`setting.${game}-adaptive-start`] = [0, `${value}`];
      else
        for (const [kind, id, fact] of factsFor(game, key, value))
          add(kind, id, { version: 1, at: -1, ...fact });
    }
  }
  // A game marked `isCounted` has already moved the adaptive level, and must not move it again.
  for (const [id, { isCounted, ...table }] of Object.entries(/** @type {Record<string, any>} */ (tables)))
    copy.tables[id] = isCounted ? { ...table, adapts: false } : table;
  return copy;
}

/** Replaces the old form where it is already among a player's records. @param {PlayerData} profile */
function upgradeRecords(profile) {
  const oldKinds = profile.kinds().filter((kind) => OLD_PROGRESS.test(kind.slice("facts.".length)));
  if (!oldKinds.length && !profile.all("settings").has("setting.veteran")) return;
  const copy = upgraded(copyOf(profile));
  write([
    ...changesFor(copy, profile),
    ...[...profile.all("tables")].flatMap(([id, { isCounted, ...table }]) =>
      isCounted ? [profile.changeOf("tables", id, { ...table, adapts: false })] : [],
    ),
    ...oldKinds.flatMap((kind) =>
      [...profile.all(kind).keys()].map((id) => profile.changeOf(kind, id, undefined)),
    ),
    profile.changeOf("settings", "setting.veteran", undefined),
  ]);
}

/** A tab whose localStorage was full went on in sessionStorage. */
function oldItems() {
  return [() => localStorage, () => sessionStorage].flatMap((open) => {
    try {
      const storage = open();
      const names = Object.keys(storage).filter((name) => KEY.test(name) && !name.endsWith(".attending"));
      return names.length
        ? [{ storage, texts: new Map(names.map((name) => [name, storage.getItem(name)])) }]
        : [];
    } catch {
      return [];
    }
  });
}

/** What cannot be read counted as nothing. @param {Map<string, string | null>} texts */
function valuesBySlot(texts) {
  /** @type {Map<string, Record<string, any>>} */
  const slots = new Map();
  for (const [name, text] of texts) {
    const [, slot = FIRST_SLOT, key] = KEY.exec(name) ?? [];
    try {
      const value = JSON.parse(text ?? "null");
      if (value !== null) slots.set(slot, { ...slots.get(slot), [key]: value });
    } catch {}
  }
  return slots;
}

/** @param {Record<string, any>} values */
function copyIn({ stamps = {}, tables = {}, ...values }) {
  /** @type {Copy} */
  const copy = { settings: {}, facts: {}, tables };
  /** @param {string} kind @param {object} facts */
  const add = (kind, facts) => Object.assign(copy.facts, { [kind]: { ...copy.facts[kind], ...facts } });
  for (const [key, value] of Object.entries(values)) {
    if (SETTING.test(key)) copy.settings[key] = [stamps[key] ?? 0, value];
    else if (key.startsWith("facts.")) add(key.slice("facts.".length), value);
    else add(`earlier.${key}`, { [digest(value)]: { version: 1, at: 0, value } });
  }
  return upgraded(copy);
}

/** @param {Record<string, any>} values @param {string[]} slots Those that have anything stored. */
function deviceChanges({ players = [], removed = {}, used = {}, rooms = {}, ...values }, slots) {
  /** @param {PlayerData} holder @param {string} kind @param {string} id @param {unknown} value */
  const unlessKnown = (holder, kind, id, value) =>
    holder.changeOf(kind, id, (/** @type {unknown} */ known) => known ?? value);
  return [
    ...[...new Set([...players, ...Object.keys(removed), ...slots])].map((slot, order) =>
      unlessKnown(device, "players", slot, { order, used: used[slot] ?? 0, isRemoved: slot in removed }),
    ),
    ...Object.entries(rooms).flatMap(([code, holders]) =>
      Object.entries(holders).map(([holder, room]) =>
        unlessKnown(new PlayerData(holder), "rooms", code, room),
      ),
    ),
    ...Object.entries(values).map(([key, value]) => unlessKnown(device, "settings", key, [0, value])),
  ];
}

/** @param {Map<string, string | null>} texts @returns {Change[]} */
function changesIn(texts) {
  const slots = valuesBySlot(texts);
  const ofDevice = slots.get(device.slot) ?? {};
  slots.delete(device.slot);
  // Format 0001 had no players, and whoever played then keeps its defaults.
  const first = slots.get(FIRST_SLOT);
  if (first?.tables && !ofDevice.players && !device.all("players").size) first["setting.veteran"] = true;
  return [
    ...deviceChanges(ofDevice, [...slots.keys()]),
    ...[...slots].flatMap(([slot, values]) => changesFor(copyIn(values), new PlayerData(slot))),
  ];
}

/** The old keys go only once their records are committed. Until then, the cache has them. */
export async function migrate() {
  for (const slot of device.all("players").keys()) upgradeRecords(new PlayerData(slot));
  for (const { storage, texts } of oldItems()) {
    const changes = changesIn(texts);
    try {
      await writeAtomically(changes);
      for (const [name, text] of texts) if (storage.getItem(name) === text) storage.removeItem(name);
    } catch {
      write(changes);
    }
  }
}
