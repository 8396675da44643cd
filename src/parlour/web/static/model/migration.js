// Up to 0.1.0, pages kept JSON in localStorage, with all of a kind under one key. This turns it into records.
// It merges, so it can run again for whatever an older page in another tab has written since.
import { changesFor } from "./copies.js";
import { digest } from "./digest.js";
import { device, FIRST_SLOT, Memory } from "./memory.js";
import { write, writeWhole } from "./store.js";

/** @import { Change } from "./store.js" */

/** The first player's keys have no slot. */
const KEY = /^parlour\.(?:@([\w-]+)\.)?([\w.-]+)$/;
const SETTING = /^(name|face|muted|setting\.[\w-]+)$/;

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
  /** @type {import("./copies.js").Copy} */
  const copy = { settings: {}, facts: {}, tables };
  /** @param {string} kind @param {object} facts */
  const add = (kind, facts) => Object.assign(copy.facts, { [kind]: { ...copy.facts[kind], ...facts } });
  for (const [key, value] of Object.entries(values)) {
    if (SETTING.test(key)) copy.settings[key] = [stamps[key] ?? 0, value];
    else if (key.startsWith("facts.")) add(key.slice("facts.".length), value);
    else add(`earlier.${key}`, { [digest(value)]: { version: 1, at: 0, value } });
  }
  return copy;
}

/** @param {Record<string, any>} values @param {string[]} slots Those that have anything stored. */
function deviceChanges({ players = [], removed = {}, used = {}, rooms = {}, ...values }, slots) {
  /** @param {Memory} holder @param {string} kind @param {string} id @param {unknown} value */
  const unlessKnown = (holder, kind, id, value) =>
    holder.changeOf(kind, id, (/** @type {unknown} */ known) => known ?? value);
  return [
    ...[...new Set([...players, ...Object.keys(removed), ...slots])].map((slot, order) =>
      unlessKnown(device, "players", slot, { order, used: used[slot] ?? 0, isRemoved: slot in removed }),
    ),
    ...Object.entries(rooms).flatMap(([code, holders]) =>
      Object.entries(holders).map(([holder, room]) => unlessKnown(new Memory(holder), "rooms", code, room)),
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
    ...[...slots].flatMap(([slot, values]) => changesFor(copyIn(values), new Memory(slot))),
  ];
}

/** The old keys go only once their records are committed. Until then, the cache has them. */
export async function migrate() {
  for (const { storage, texts } of oldItems()) {
    const changes = changesIn(texts);
    try {
      await writeWhole(changes);
      for (const [name, text] of texts) if (storage.getItem(name) === text) storage.removeItem(name);
    } catch {
      write(changes);
    }
  }
}
