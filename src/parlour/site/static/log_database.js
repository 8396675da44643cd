// The tables' logs in IndexedDB. An entry's key is its table and version, so two tabs cannot both add the same one.
// Whatever cannot be read or written rejects. Only where storage is denied from the start do games live in memory.
import { digest } from "../../web/static/model/digest.js";
import { committed, resultOf } from "../../web/static/model/indexeddb.js";

/** @import { Log } from "../../web/static/model/copies.js" */
/** @typedef {Omit<Log, "entries">} Row */
/** @typedef {{transaction: IDBTransaction} & Record<"tables" | "entries" | "views", IDBObjectStore>} Stores */

const STORES = ["tables", "entries", "views"];

/** @param {any} row */
export const gameIn = (row) => `${row?.rules}`.split(" ")[0];

/** @param {string} id */
const entriesOf = (id, after = 0) => IDBKeyRange.bound([id, after + 1], [id, Number.MAX_SAFE_INTEGER]);

/** @param {Stores} stores @param {string} id @returns {Promise<Log | null>} */
async function logIn(stores, id, after = 0) {
  const [row, entries] = await Promise.all([
    resultOf(stores.tables.get(id)),
    resultOf(stores.entries.getAll(entriesOf(id, after))),
  ]);
  return row ? { ...row, entries: entries.map(({ version, body }) => [version, body]) } : null;
}

/** A log that has diverged from the stored one is stored as a fork. Returns its id.
 * @param {Stores} stores @param {Log} log @returns {Promise<string>} */
async function addLog(stores, log) {
  const { id, version, now, due, expires, rules, entries } = log;
  const known = (await logIn(stores, id))?.entries ?? [];
  const divergence = entries.find(([, body], index) => known[index] && known[index][1] !== body);
  if (divergence) return addLog(stores, { ...log, id: `${id.slice(0, 22)}-${digest([id, divergence])}` });
  if (entries.length <= known.length) return id;
  stores.tables.put({ id, version, now, due, expires, rules });
  for (const [number, body] of entries.slice(known.length)) stores.entries.put({ id, version: number, body });
  return id;
}

/** A damaged table travels too. @param {Log} log @returns {Log} */
function portable({ id, version, now, due, expires, rules, entries }) {
  const whole = (/** @type {any} */ value) => (Number.isSafeInteger(value) ? value : null);
  const times = { now: whole(now) ?? 0, due: whole(due), expires: whole(expires) };
  const bodies = entries.map(([number, body]) => /** @type {[number, string]} */ ([number, `${body}`]));
  return { id, version: whole(version) || 1, ...times, rules: `${rules}`, entries: bodies };
}

export class LogDatabase {
  /** @type {Map<string, Log>} */ #inMemory = new Map();
  /** @type {IDBDatabase | undefined} */ #database;
  #isDenied = false;

  /** @param {{onInMemoryOnly?: () => void, onChange?: (id: string) => void, onWrite?: (hasFailed: boolean) => void}} listeners */
  constructor({ onInMemoryOnly = () => {}, onChange = () => {}, onWrite = () => {} } = {}) {
    this.onInMemoryOnly = onInMemoryOnly;
    this.onChange = onChange;
    this.onWrite = onWrite;
  }

  async #open() {
    try {
      const request = indexedDB.open("parlour", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("tables", { keyPath: "id" });
        request.result.createObjectStore("entries", { keyPath: ["id", "version"] });
        request.result.createObjectStore("views");
      };
      return await resultOf(request);
    } catch (error) {
      this.#isDenied = !(error instanceof DOMException) || error.name === "SecurityError";
      throw error;
    }
  }

  /** A phone may close the database while the app sleeps, so it is opened again when that shows.
   * @param {IDBTransactionMode} mode @param {IDBTransactionDurability} durability @returns {Promise<Stores>} */
  async #begin(mode, durability = "relaxed") {
    let transaction;
    try {
      transaction = this.#database?.transaction(STORES, mode, { durability });
    } catch {}
    if (!transaction) {
      this.#database = await this.#open();
      transaction = this.#database.transaction(STORES, mode, { durability });
    }
    const [tables, entries, views] = STORES.map((name) => transaction.objectStore(name));
    return { transaction, tables, entries, views };
  }

  /** Resolves once all of it is on disk. @template T @param {(stores: Stores) => Promise<T>} work */
  async #write(work) {
    const stores = await this.#begin("readwrite", "strict");
    const working = work(stores).catch((error) => {
      if (!stores.transaction.error) stores.transaction.abort();
      throw error;
    });
    return (await Promise.all([working, committed(stores.transaction)]))[0];
  }

  /** @param {string} id @returns {Promise<Row | undefined>} */
  async row(id) {
    return this.#inMemory.get(id) ?? resultOf((await this.#begin("readonly")).tables.get(id));
  }

  /** @param {string} id @param {number} after */
  async read(id, after) {
    const log = this.#inMemory.get(id);
    if (log) return JSON.stringify({ ...log, entries: log.entries.slice(after) });
    return JSON.stringify(await logIn(await this.#begin("readonly"), id, after));
  }

  /** Resolves once it is on disk, or to false if that version is taken. @param {string} text A row. @param {string} body */
  append(text, body) {
    return this.redact(text, body, "[]");
  }

  /** As `append`. @param {string} text @param {string} body @param {string} earlier Entries to replace. */
  async redact(text, body, earlier) {
    /** @type {Row} */
    const row = JSON.parse(text);
    /** @type {Log["entries"]} */
    const bodies = [...JSON.parse(earlier), [row.version, body]];
    if (this.#inMemory.has(row.id)) return this.#appendInMemory(row, bodies);
    try {
      const isNext = await this.#write(async ({ tables, entries, views }) => {
        if (((await resultOf(tables.get(row.id)))?.version ?? 0) !== row.version - 1) return false;
        for (const [version, each] of bodies)
          entries[version === row.version ? "add" : "put"]({ id: row.id, version, body: each });
        tables.put(row);
        views.delete(row.id);
        return true;
      });
      this.onWrite(false);
      if (isNext) this.onChange(row.id);
      return isNext;
    } catch (error) {
      if (this.#isDenied && row.version === 1) return this.#appendInMemory(row, bodies);
      this.onWrite(true);
      throw error;
    }
  }

  /** @param {Row} row @param {Log["entries"]} bodies */
  #appendInMemory(row, bodies) {
    const entries = this.#inMemory.get(row.id)?.entries ?? [];
    if (entries.length !== row.version - 1) return false;
    this.#inMemory.set(row.id, { ...row, entries: [...new Map([...entries, ...bodies])] });
    this.onInMemoryOnly();
    return true;
  }

  /** False, with nothing deleted, unless the table is at that version. @param {string} id @param {number} [version] */
  async erase(id, version) {
    if (this.#inMemory.delete(id)) return true;
    const isErased = await this.#write(async ({ tables, entries, views }) => {
      if (version && (await resultOf(tables.get(id)))?.version !== version) return false;
      entries.delete(entriesOf(id));
      for (const store of [tables, views]) store.delete(id);
      return true;
    });
    this.onChange(id);
    return isErased;
  }

  /** Losing this costs only a second of a clock. @param {string} id @param {number} now */
  async saveTime(id, now) {
    const log = this.#inMemory.get(id);
    if (log) return void Object.assign(log, { now });
    try {
      const { tables } = await this.#begin("readwrite");
      const row = await resultOf(tables.get(id));
      if (row?.now < now) tables.put({ ...row, now });
    } catch {}
  }

  /** A spectator's view, cached so that a list of games need not wait for Python.
   * @param {string} id @param {string} stamp @returns {Promise<string | undefined>} */
  async view(id, stamp) {
    const kept = await resultOf((await this.#begin("readonly")).views.get(id));
    return kept?.stamp === stamp ? kept.view : undefined;
  }

  /** @param {string} id @param {string} stamp @param {string} view */
  async cacheView(id, stamp, view) {
    try {
      const { tables, views } = await this.#begin("readwrite");
      if (await resultOf(tables.getKey(id))) views.put({ stamp, view }, id);
    } catch {}
  }

  /** Which of these ids are stored. With none given, all. @param {string[]} [ids] */
  async having(ids) {
    const stored = this.#inMemory.size
      ? [...this.#inMemory.keys()]
      : await resultOf((await this.#begin("readonly")).tables.getAllKeys());
    const wanted = new Set(ids ?? stored);
    return stored.map(String).filter((id) => wanted.has(id));
  }

  /** @param {string[]} [ids] As for `having`. */
  async logs(ids) {
    const found = await this.having(ids);
    const stores = this.#inMemory.size ? null : await this.#begin("readonly");
    const logs = await Promise.all(found.map((id) => (stores ? logIn(stores, id) : this.#inMemory.get(id))));
    return logs.flatMap((log) => (log ? portable(log) : []));
  }

  /** All or none. By id, the one under which each is kept. @param {Log[]} logs */
  async add(logs) {
    const stored = await this.#write(async (stores) => {
      /** @type {[string, string][]} */
      const ids = [];
      for (const log of logs) ids.push([log.id, await addLog(stores, log)]);
      return ids;
    });
    return Object.fromEntries(stored);
  }
}
