// The records of one player, or of the device. Each player has a slot.
import { chosenNow } from "./settings.js";
import { kindsOf, recordsOf, write } from "./store.js";

/** @import { Change } from "./store.js" */

export const FIRST_SLOT = "first";

/** A player's kinds of record are `settings`, `tables`, `rooms`, `drafts`, and `facts.` with a kind of fact. */
export class PlayerData {
  /** @param {string} slot */
  constructor(slot) {
    this.slot = slot;
  }

  kinds() {
    return kindsOf(this.slot);
  }

  /** @param {string} kind */
  all(kind) {
    return recordsOf(this.slot, kind);
  }

  /** @param {string} kind @param {string} id @param {Change[1]} change @returns {Change} */
  changeOf(kind, id, change) {
    return [[this.slot, kind, id], change];
  }

  /** @param {string} kind @param {string} id @param {Change[1]} change */
  set(kind, id, change) {
    write([this.changeOf(kind, id, change)]);
  }

  /** A setting. @template T @param {string} key @param {T} otherwise @returns {T} */
  getSetting(key, otherwise) {
    return this.all("settings").get(key)?.[1] ?? otherwise;
  }

  /** @param {string} key @param {string | number | boolean} value */
  setSetting(key, value) {
    this.set("settings", key, chosenNow(value, this.all("settings").get(key)));
  }

  /** What was left unfinished on this device. It is no part of a copy. @param {string} id */
  draft(id) {
    return this.all("drafts").get(id);
  }

  /** Undefined drops it. @param {string} id @param {unknown} value */
  saveDraft(id, value) {
    if (value !== undefined || this.draft(id)) this.set("drafts", id, value);
  }

  clear() {
    write(
      this.kinds().flatMap((kind) =>
        [...this.all(kind).keys()].map((id) => this.changeOf(kind, id, undefined)),
      ),
    );
  }
}

export const device = new PlayerData("device");

/** A page stays with its player, whoever is chosen in another tab. @type {PlayerData | undefined} */
let current;

export function mine() {
  current ??= new PlayerData(device.getSetting("current", FIRST_SLOT));
  return current;
}

/** For this page only. @param {PlayerData} player */
export function actAs(player) {
  current = player;
}

/** @template T @param {string} key @param {T} otherwise */
export const getSetting = (key, otherwise) => mine().getSetting(key, otherwise);

/** @param {string} key @param {string | boolean} value */
export const setSetting = (key, value) => mine().setSetting(key, value);
