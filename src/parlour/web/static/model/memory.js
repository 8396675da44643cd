// What the browser remembers: of the device, and of each player. Each player has a slot.
import { erase, names, read, write } from "./storage.js";

/** Its keys have no mark, so that all which was stored before there were players is the first one's. */
export const FIRST_SLOT = "first";

export class Memory {
  /** @param {string} slot */
  constructor(slot) {
    this.slot = slot;
    this.prefix = slot === FIRST_SLOT ? "parlour." : `parlour.@${slot}.`;
  }

  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  recall(key, otherwise) {
    try {
      return JSON.parse(read(this.prefix + key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /** @param {string} key @param {unknown} value */
  remember(key, value) {
    write(this.prefix + key, JSON.stringify(value));
  }

  /** A setting keeps its time, since of two copies the later choice counts.
   * @param {string} key @param {string | boolean} value */
  choose(key, value) {
    /** @type {Record<string, number>} */
    const stamps = this.recall("stamps", {});
    this.remember(key, value);
    this.remember("stamps", { ...stamps, [key]: Math.max(Date.now(), (stamps[key] ?? 0) + 1) });
  }

  keys() {
    const own = names().filter((name) => name.startsWith(this.prefix));
    return own.map((name) => name.slice(this.prefix.length)).filter((key) => !key.startsWith("@"));
  }

  clear() {
    for (const key of this.keys()) erase(this.prefix + key);
  }
}

export const device = new Memory("device");

/** A page stays with its player, whoever is chosen in another tab. @type {Memory | undefined} */
let current;

export function mine() {
  current ??= new Memory(device.recall("current", FIRST_SLOT));
  return current;
}

/** For this page only. @param {Memory} memory */
export function actAs(memory) {
  current = memory;
}

/** @template T @param {string} key @param {T} otherwise */
export const recall = (key, otherwise) => mine().recall(key, otherwise);

/** @param {string} key @param {string | boolean} value */
export const choose = (key, value) => mine().choose(key, value);
