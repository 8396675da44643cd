// A copy of a player, as a file or a link holds it. Copies merge in any order, and any number of times.
import { canonical, digest } from "./digest.js";
import { factsOf, mergedFact, recordFact } from "./facts.js";
import { randomId } from "./ids.js";
import { mergedSetting } from "./settings.js";
import { writeAtomically } from "./store.js";
import { everyTable, mergedTable } from "./tables.js";

/** @import { Fact } from "./facts.js" */
/** @import { PlayerData } from "./player_data.js" */
/** @import { Setting } from "./settings.js" */
/** @import { Change } from "./store.js" */
/** @import { StoredTable } from "./tables.js" */
/** A table as a line of an export has it.
 * @typedef {{id: string, version: number, now: number, due: number | null, expires: number | null, rules: string,
 *   entries: [number, string][]}} Log */
/** The facts of kind `ids` say who the player is. `logs` are the games that were played with no server.
 * @typedef {{settings: Record<string, Setting>, facts: Record<string, Record<string, Fact>>,
 *   tables: Record<string, StoredTable>, logs?: Log[]}} Copy */

const FORMAT = "parlour-player";
/** The second adds `logs`, the times that a setting replaced, and facts of unfinished games. */
const VERSION = 2;
const EXPORT_FORMAT = 2;
/** About the longest text that a browser can make, and so more than we can write: some 800,000 games. */
export const MAX_BYTES = 540_000_000;
const SETTING = /^(name|face|muted|setting\.[\w-]+)$/;

export class BadCopy extends Error {
  /** @param {"foreign" | "broken" | "encoding" | "huge" | "newer" | "full" | "server"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

/** @param {PlayerData} profile @returns {Copy} */
export function copyOf(profile) {
  const kinds = profile.kinds().flatMap((kind) => /^facts\.(.+)/.exec(kind)?.[1] ?? []);
  // A table that this server does not have may well be on the next.
  const tables = [...everyTable(profile)].map(([id, { status, ...table }]) => [
    id,
    status === "gone" ? table : { ...table, status },
  ]);
  return {
    settings: Object.fromEntries(profile.all("settings")),
    facts: Object.fromEntries(kinds.map((kind) => [kind, Object.fromEntries(factsOf(kind, profile))])),
    tables: Object.fromEntries(tables),
  };
}

/** Whether a device outside the family may have this player too. @param {PlayerData} profile */
export const wasCopied = (profile) => [...factsOf("ids", profile).values()].some((id) => !id.isFamilys);

/** @param {PlayerData} profile @param {Log[]} [logs] */
export function serialiseCopy(profile, logs) {
  if (!wasCopied(profile)) recordFact("ids", randomId(), { version: 1, at: 0 }, profile);
  const player = { ...copyOf(profile), logs };
  return JSON.stringify({ format: FORMAT, version: VERSION, check: digest(player), player });
}

/** As `parlour export` writes it. @param {Log[]} logs */
export const exportLines = (logs) =>
  [{ parlour_export: EXPORT_FORMAT }, ...logs, { tables: logs.length }].map(
    (line) => `${JSON.stringify(line)}\n`,
  );

/** @param {unknown} value @param {(item: any, key: string) => boolean} isValid */
const isMapOf = (value, isValid) =>
  value?.constructor === Object &&
  Object.entries(value).every(([key, item]) => /^(?!__proto__)[\w.-]+$/.test(key) && isValid(item, key));

/** @param {unknown} list @param {(item: any) => boolean} isValid */
const isListOf = (list, isValid) => Array.isArray(list) && list.every(isValid);

/** @param {any} table */
export const isTable = (table) =>
  isListOf(table?.tokens, (token) => typeof token === "string") &&
  isListOf(
    table.seats ?? [],
    (seat) => typeof seat?.kind === "string" && typeof (seat.name ?? "") === "string",
  ) &&
  isListOf(table.places ?? [], (place) => typeof place === "string") &&
  isListOf(table.winners ?? [], Number.isInteger) &&
  (!table.link || [table.link.code, table.link.sent].every((code) => typeof code === "string")) &&
  Number.isFinite(table.seen);

/** @param {any} setting @param {string} key */
export const isSetting = (setting, key) =>
  SETTING.test(key) &&
  Array.isArray(setting) &&
  [setting[0], ...setting.slice(2)].every(Number.isFinite) &&
  (typeof setting[1] === "string" || (typeof setting[1] === "boolean" && key !== "name"));

/** @param {any} fact */
export const isFact = (fact) => [fact?.version, fact?.at].every(Number.isFinite);

/** @param {any} log */
const isLog = (log) =>
  /^[\w-]{1,64}$/.test(log?.id) &&
  typeof log.id === "string" &&
  typeof log.rules === "string" &&
  [log.version, log.now].every(Number.isSafeInteger) &&
  isListOf(log.entries, (entry) => Number.isSafeInteger(entry?.[0]) && typeof entry[1] === "string");

/** @param {any} copy */
const isValid = (copy) =>
  isMapOf(copy?.settings, isSetting) &&
  isMapOf(copy.tables, isTable) &&
  isListOf(copy.logs ?? [], isLog) &&
  isMapOf(copy.facts, (facts) => isMapOf(facts, isFact)) &&
  Object.keys(copy.facts.ids ?? {}).length > 0;

/** Whether a text starts as one of ours does. @param {string} start */
export const looksOurs = (start) => start.includes(FORMAT) || isExport(start);

/** @param {string} text */
export const isExport = (text) => /^\s*\{\s*"parlour_export"/.test(text);

/** @param {string} text */
function json(text) {
  try {
    return JSON.parse(text.trim()) ?? {};
  } catch {
    throw new BadCopy("broken");
  }
}

/** Throws a `BadCopy`. @param {string} text @returns {Copy} */
export function parseCopy(text) {
  if (!text.includes(FORMAT)) throw new BadCopy("foreign");
  const { format, version, check, player } = json(text);
  if (format !== FORMAT) throw new BadCopy("foreign");
  if (version > VERSION) throw new BadCopy("newer");
  if (!(version >= 1 && isValid(player) && check === digest(player))) throw new BadCopy("broken");
  return player;
}

/** The games in the app's own export. Throws a `BadCopy`. @param {string} text @returns {Log[]} */
export function logsIn(text) {
  const [header, ...lines] = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (json(header).parlour_export !== EXPORT_FORMAT) throw new BadCopy("server");
  const logs = lines.map(json);
  if (logs.pop()?.tables !== logs.length || !logs.every(isLog)) throw new BadCopy("broken");
  return logs;
}

/** @param {Copy} copy @param {PlayerData} profile */
export const isCopyOf = (copy, profile) =>
  Object.keys(copy.facts.ids).some((id) => factsOf("ids", profile).has(id));

/** What merging a copy would change. @param {Copy} copy @param {PlayerData} profile @returns {Change[]} */
export function changesFor({ settings, facts, tables }, profile) {
  /** @template T @param {string} kind @param {Record<string, T>} records @param {(own: T | undefined, other: T) => T} merged */
  const merging = (kind, records, merged) =>
    Object.entries(records).flatMap(([id, other]) => {
      const known = profile.all(kind).get(id);
      const isNews = other && (!known || canonical(merged(known, other)) !== canonical(known));
      return isNews
        ? [profile.changeOf(kind, id, (/** @type {T | undefined} */ own) => merged(own, other))]
        : [];
    });
  return [
    ...merging("settings", settings, mergedSetting),
    ...Object.entries(facts).flatMap(([kind, each]) => merging(`facts.${kind}`, each, mergedFact)),
    ...merging("tables", tables, mergedTable),
  ];
}

/** All of it, or else a `BadCopy` and no change. Returns what would undo it.
 * @param {Copy} copy @param {PlayerData} profile @returns {Promise<Change[]>} */
export async function mergeInto(copy, profile) {
  const changes = changesFor(copy, profile);
  const undoing = changes.map(([[, kind, id]]) => profile.changeOf(kind, id, profile.all(kind).get(id)));
  await writeAtomically(changes).catch(() => Promise.reject(new BadCopy("full")));
  return undoing;
}
