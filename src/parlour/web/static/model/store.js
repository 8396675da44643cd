// What the browser keeps: one IndexedDB record for each fact, setting and table. A page reads from a cache of them
// all. A change shows there at once, and is then applied to the stored record in a transaction, so no tab can
// overwrite what another has saved.
import { committed, resultOf } from "./indexeddb.js";

/** Whose it is, its kind, and its id. @typedef {[string, string, string]} Key */
/** A record's next value, or a function that makes it from the stored one. Undefined deletes it.
 * @typedef {[Key, any]} Change */

const DATABASE = "parlour players";
const RECORDS = "records";
/** Reading in pages keeps the main thread free. */
const PAGE = 500;

/** By holder, kind and id. @type {Map<string, Map<string, Map<string, any>>>} */
let cache = new Map();
/** In the cache, but not yet committed. @type {Change[]} */
let unsaved = [];
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let isLoaded = false;
let hasFailed = false;
let onFailure = () => {};
/** @type {(changes: Change[]) => Change[]} */
let marksFor = () => [];

/** @param {string} holder @param {string} kind @returns {ReadonlyMap<string, any>} By id. */
export const recordsOf = (holder, kind) => cache.get(holder)?.get(kind) ?? new Map();

/** @param {string} holder */
export const kindsOf = (holder) =>
  [...(cache.get(holder) ?? [])].flatMap(([kind, records]) => (records.size ? kind : []));

/** @param {any} change @param {any} old */
const applied = (change, old) => (typeof change === "function" ? change(old) : change);

/** @param {Change[]} changes */
function updateCache(changes) {
  for (const [[holder, kind, id], change] of changes) {
    const kinds = cache.get(holder) ?? new Map();
    const records = kinds.get(kind) ?? new Map();
    cache.set(holder, kinds.set(kind, records));
    const value = applied(change, records.get(id));
    if (value === undefined) records.delete(id);
    else records.set(id, value);
  }
}

/** Take in stored values, under this page's own changes that are still on their way. @param {Change[]} stored */
function adopt(stored) {
  const keys = new Set(stored.map(([key]) => `${key}`));
  updateCache([...stored, ...unsaved.filter(([key]) => keys.has(`${key}`))]);
}

async function connect() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(RECORDS, { keyPath: "key" });
  const opened = await resultOf(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

/** A phone may close the database while the page sleeps. @param {IDBTransactionMode} mode */
async function begin(mode) {
  try {
    if (database) return database.transaction(RECORDS, mode).objectStore(RECORDS);
  } catch {}
  database = await connect();
  return database.transaction(RECORDS, mode).objectStore(RECORDS);
}

/** In one transaction. Returns the values as stored. @param {Change[]} changes */
async function commit(changes) {
  const records = await begin("readwrite");
  const done = committed(records.transaction);
  /** @type {Map<string, Change>} */
  const latest = new Map();
  try {
    const olds = changes.map(([key, change]) => typeof change === "function" && resultOf(records.get(key)));
    for (const [index, old] of (await Promise.all(olds)).entries()) {
      const [key, change] = changes[index];
      latest.set(`${key}`, [key, applied(change, (latest.get(`${key}`) ?? [key, old?.value])[1])]);
    }
    for (const [key, value] of latest.values()) {
      if (value === undefined) records.delete(key);
      else records.put({ key, value });
    }
    // Without this, leaving the page now would abort it.
    records.transaction.commit();
  } catch (error) {
    done.catch(() => {});
    records.transaction.abort();
    throw error;
  }
  await done;
  otherTabs?.postMessage([...latest.values()]);
  return [...latest.values()];
}

/** What fails stays in the cache, and is tried again with the next change. */
async function flush() {
  const changes = [...unsaved];
  if (!changes.length) return;
  try {
    const stored = await commit(changes);
    unsaved = unsaved.slice(changes.length);
    hasFailed = false;
    adopt(stored);
  } catch {
    hasFailed = true;
    onFailure();
  }
}

/** @template T @param {() => Promise<T>} work */
function enqueue(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** From now on, each change is stored together with its marks. @param {typeof marksFor} marking */
export function markChanges(marking) {
  marksFor = marking;
}

/** Changes that are made together share a transaction. @param {Change[]} changes */
export const write = (changes) => writeUnmarked([...changes, ...marksFor(changes)]);

/** @param {Change[]} changes */
export function writeUnmarked(changes) {
  updateCache(changes);
  unsaved = unsaved.concat(changes);
  enqueue(flush);
}

/** Stores all of them, or else rejects and changes nothing. @param {Change[]} changes */
export const writeAtomically = (changes) =>
  enqueue(async () => adopt(await commit([...changes, ...marksFor(changes)])));

export const isFlushed = () => !unsaved.length;

/** Resolves once every change so far is stored, or has failed. */
export const flushed = () => queue;

async function load() {
  /** @type {{key: Key, value: unknown}[]} */
  const all = [];
  const records = await begin("readonly");
  for (let page = null; !page || page.length === PAGE; all.push(...page)) {
    const last = all.at(-1);
    page = await resultOf(records.getAll(last && IDBKeyRange.lowerBound(last.key, true), PAGE));
  }
  cache = new Map();
  updateCache([...all.map(({ key, value }) => /** @type {Change} */ ([key, value])), ...unsaved]);
  isLoaded = true;
}

/** Fill the cache. Where the browser denies storage it stays empty, and lasts for this page. */
export const loadStore = () =>
  enqueue(load).catch(() => {
    hasFailed = true;
  });

export function listenToOtherTabs() {
  otherTabs = new BroadcastChannel(DATABASE);
  otherTabs.onmessage = ({ data }) => adopt(data);
}

/** Whether the cache has all that is stored. */
export const isStoreLoaded = () => isLoaded;

/** Whether something would be lost on leaving this page. */
export const isLostOnLeaving = () => hasFailed;

/** @param {() => void} work */
export function onStorageFailure(work) {
  onFailure = work;
}
