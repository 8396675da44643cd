// A copy of a player, as a file or a link holds it. Copies merge in any order, and any number of times.
import { canonical, digest } from "./digest.js";
import { factsOf, merged, note } from "./facts.js";
import { randomId } from "./ids.js";
import { writeWhole } from "./storage.js";
import { everyTable, placesOf } from "./tables.js";

/** @import { Fact } from "./facts.js" */
/** @import { Memory } from "./memory.js" */
/** @import { Kept } from "./tables.js" */
/** Each setting comes with the time when it was chosen. The facts of kind `ids` say who the player is.
 * @typedef {{settings: Record<string, [number, string | boolean]>, facts: Record<string, Record<string, Fact>>,
 *   tables: Record<string, Kept>}} Copy */

const FORMAT = "parlour-player";
const VERSION = 1;
export const MOST_BYTES = 4_000_000;
const SETTING = /^(name|face|muted|setting\.[\w-]+)$/;
const STATUSES = [undefined, "gone", "waiting", "playing", "over"];

export class BadCopy extends Error {
  /** @param {"foreign" | "broken" | "huge" | "newer" | "full"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

/** @param {Memory} profile @returns {Copy} */
export function copyOf(profile) {
  /** @type {Copy} */
  const copy = { settings: {}, facts: {}, tables: everyTable(profile) };
  /** @type {Record<string, number>} */
  const stamps = profile.recall("stamps", {});
  /** @param {string} kind @param {Record<string, Fact>} facts */
  const add = (kind, facts) => Object.assign(copy.facts, { [kind]: merged(copy.facts[kind] ?? {}, facts) });
  for (const key of profile.keys()) {
    /** @type {any} */
    const value = profile.recall(key, null);
    if (value === null || ["stamps", "tables"].includes(key)) continue;
    const fact = { version: 1, at: 0, value };
    if (SETTING.test(key)) copy.settings[key] = [stamps[key] ?? 0, value];
    else if (key.startsWith("facts.")) add(key.slice("facts.".length), value);
    else add(`earlier.${key}`, { [digest(value)]: fact });
  }
  // A table that this server does not have may well be on the next.
  for (const table of Object.values(copy.tables)) if (table.status === "gone") delete table.status;
  return copy;
}

/** @param {Memory} profile */
export function written(profile) {
  if (!Object.keys(factsOf("ids", profile)).length) note("ids", randomId(), { version: 1, at: 0 }, profile);
  const player = copyOf(profile);
  return JSON.stringify({ format: FORMAT, version: VERSION, check: digest(player), player });
}

/** @param {unknown} value @param {(item: any, key: string) => boolean} isSound */
const isMapOf = (value, isSound) =>
  value?.constructor === Object &&
  Object.entries(value).every(([key, item]) => /^(?!__proto__)[\w.-]+$/.test(key) && isSound(item, key));

/** @param {unknown} list @param {(item: any) => boolean} isSound */
const isListOf = (list, isSound) => Array.isArray(list) && list.every(isSound);

/** @param {any} table */
const isTable = (table) =>
  isListOf(table?.tokens, (token) => typeof token === "string") &&
  isListOf(
    table.seats ?? [],
    (seat) => typeof seat?.kind === "string" && typeof (seat.name ?? "") === "string",
  ) &&
  isListOf(table.places ?? [], (place) => typeof place === "string") &&
  isListOf(table.winners ?? [], Number.isInteger) &&
  Number.isFinite(table.seen);

/** @param {any} setting @param {string} key */
const isSetting = (setting, key) =>
  SETTING.test(key) &&
  Number.isFinite(setting?.[0]) &&
  (typeof setting[1] === "string" || (typeof setting[1] === "boolean" && key !== "name"));

/** @param {any} copy */
const isSound = (copy) =>
  isMapOf(copy?.settings, isSetting) &&
  isMapOf(copy.tables, isTable) &&
  isMapOf(copy.facts, (facts) =>
    isMapOf(facts, (fact) => [fact?.version, fact?.at].every(Number.isFinite)),
  ) &&
  Object.keys(copy.facts.ids ?? {}).length > 0;

/** Throws a `BadCopy`. @param {string} text @returns {Copy} */
export function parsed(text) {
  if (text.length > MOST_BYTES) throw new BadCopy("huge");
  if (!text.includes(FORMAT)) throw new BadCopy("foreign");
  try {
    const { format, version, check, player } = JSON.parse(text.trim());
    if (format !== FORMAT) throw new BadCopy("foreign");
    if (version > VERSION) throw new BadCopy("newer");
    if (version === VERSION && isSound(player) && check === digest(player)) return player;
  } catch (fault) {
    if (fault instanceof BadCopy) throw fault;
  }
  throw new BadCopy("broken");
}

/** @param {Copy} copy @param {Memory} profile */
export const isCopyOf = (copy, profile) =>
  Object.keys(factsOf("ids", profile)).some((id) => copy.facts.ids[id]);

/** @param {Kept} own @param {Kept} other @returns {Kept} */
function mergedTable(own, other) {
  const isOtherLater = own.status !== "gone" && STATUSES.indexOf(other.status) > STATUSES.indexOf(own.status);
  return {
    ...(isOtherLater ? { ...own, ...other } : { ...other, ...own }),
    ...((own.places || other.places) && {
      places: [...new Set([...placesOf(own), ...placesOf(other)])].sort(),
    }),
    tokens: [...new Set([...own.tokens, ...other.tokens])],
    rematch: own.rematch ?? other.rematch ?? own.rematch,
  };
}

/** All of it, or else a `BadCopy` and no change. @param {Copy} copy @param {Memory} profile */
export function mergeInto(copy, profile) {
  const own = copyOf(profile);
  /** @type {Record<string, number>} */
  const stamps = profile.recall("stamps", {});
  const tables = everyTable(profile);
  /** @type {Record<string, unknown>} */
  const changes = { stamps, tables };
  for (const [key, [stamp, value]] of Object.entries(copy.settings)) {
    const [ownStamp, ownValue] = own.settings[key] ?? [-1];
    if (stamp < ownStamp || (stamp === ownStamp && canonical(value) <= canonical(ownValue))) continue;
    changes[key] = value;
    stamps[key] = stamp;
  }
  for (const [kind, facts] of Object.entries(copy.facts)) {
    const known = own.facts[kind] ?? {};
    if (canonical(merged(known, facts)) !== canonical(known))
      changes[`facts.${kind}`] = merged(factsOf(kind, profile), facts);
  }
  for (const [id, table] of Object.entries(copy.tables))
    tables[id] = Object.hasOwn(tables, id) ? mergedTable(tables[id], table) : table;
  const news = Object.entries(changes).filter(
    ([key, value]) => canonical(value) !== canonical(profile.recall(key, {})),
  );
  if (!writeWhole(news.map(([key, value]) => [profile.prefix + key, JSON.stringify(value)])))
    throw new BadCopy("full");
}
