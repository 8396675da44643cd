// The tables' logs in IndexedDB. An entry's key is its table and version, so two tabs cannot both add the same one.

/** As a line of an export has it, less its entries.
 * @typedef {{id: string, version: number, now: number, due: number | null, expires: number | null, rules: string}} Row */
/** @typedef {Row & {entries: [number, string][]}} Log */

const EXPORT_FORMAT = 2;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** @param {any} row */
export const gameIn = (row) => `${row?.rules}`.split(" ")[0];

export class Shelf {
  /** Tables that the browser would not keep. They last until the app is closed. @type {Map<string, Log>} */
  #unsaved = new Map();
  /** @type {Promise<IDBDatabase> | null} */ #database = null;
  #isDenied = false;

  /** @param {{onForgetting?: () => void, onAppend?: (id: string) => void}} listeners */
  constructor({ onForgetting = () => {}, onAppend = () => {} } = {}) {
    this.onForgetting = onForgetting;
    this.onAppend = onAppend;
  }

  async #open() {
    const request = indexedDB.open("parlour", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("tables", { keyPath: "id" });
      request.result.createObjectStore("entries", { keyPath: ["id", "version"] });
      request.result.createObjectStore("views");
    };
    return answerTo(request);
  }

  /** A phone may close the database while the app sleeps, so it is opened again when that shows.
   * @param {IDBTransactionMode} mode @param {IDBTransactionDurability} durability
   * @returns {Promise<{transaction: IDBTransaction} & Record<"tables" | "entries" | "views", IDBObjectStore>>} */
  async #begin(mode, durability = "relaxed", mayReopen = true) {
    this.#database ??= this.#open();
    const database = await this.#database.catch((fault) => {
      this.#isDenied = true;
      throw fault;
    });
    try {
      const transaction = database.transaction(["tables", "entries", "views"], mode, { durability });
      const [tables, entries, views] = ["tables", "entries", "views"].map((name) =>
        transaction.objectStore(name),
      );
      return { transaction, tables, entries, views };
    } catch (fault) {
      this.#database = null;
      if (!mayReopen) throw fault;
      return this.#begin(mode, durability, false);
    }
  }

  /** @param {string} id @returns {Promise<Row | undefined>} */
  async row(id) {
    return (
      this.#unsaved.get(id) ??
      this.#begin("readonly").then(
        ({ tables }) => answerTo(tables.get(id)),
        () => undefined,
      )
    );
  }

  /** @param {string} id @param {number} after @returns {Promise<Log | null>} */
  async #log(id, after) {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return { ...unsaved, entries: unsaved.entries.slice(after) };
    const stores = await this.#begin("readonly").catch((fault) =>
      this.#isDenied ? null : Promise.reject(fault),
    );
    if (!stores) return null;
    const later = IDBKeyRange.bound([id, after + 1], [id, Number.MAX_SAFE_INTEGER]);
    const [row, entries] = await Promise.all([
      answerTo(stores.tables.get(id)),
      answerTo(stores.entries.getAll(later)),
    ]);
    return row ? { ...row, entries: entries.map(({ version, body }) => [version, body]) } : null;
  }

  /** @param {string} id @param {number} after */
  async read(id, after) {
    return JSON.stringify(await this.#log(id, after));
  }

  /** Resolves once it is on disk, or to false if that version is taken. @param {string} text A row. @param {string} body */
  async append(text, body) {
    /** @type {Row} */
    const row = JSON.parse(text);
    const { id, version } = row;
    if (!this.#unsaved.has(id)) {
      try {
        const { transaction, tables, entries } = await this.#begin("readwrite", "strict");
        entries.add({ id, version, body });
        tables.put(row);
        await endOf(transaction);
        this.onAppend(id);
        return true;
      } catch (fault) {
        if (fault instanceof DOMException && fault.name === "ConstraintError") return false;
      }
    }
    const entries = version > 1 ? ((await this.#log(id, 0))?.entries ?? []) : [];
    if (entries.length !== version - 1) return false;
    this.#unsaved.set(id, { ...row, entries: [...entries, [version, body]] });
    this.onForgetting();
    return true;
  }

  /** Losing this costs only a second of a clock. @param {string} id @param {number} now */
  async saveTime(id, now) {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return void Object.assign(unsaved, { now });
    try {
      const { tables } = await this.#begin("readwrite");
      const row = await answerTo(tables.get(id));
      if (row?.now < now) tables.put({ ...row, now });
    } catch {}
  }

  /** A spectator's view, kept so that a list of games need not wait for Python.
   * @param {string} id @param {string} stamp @returns {Promise<string | undefined>} */
  async view(id, stamp) {
    const kept = await this.#begin("readonly").then(
      ({ views }) => answerTo(views.get(id)),
      () => undefined,
    );
    return kept?.stamp === stamp ? kept.view : undefined;
  }

  /** @param {string} id @param {string} stamp @param {string} view */
  keepView(id, stamp, view) {
    this.#begin("readwrite").then(
      ({ views }) => views.put({ stamp, view }, id),
      () => {},
    );
  }

  /** As `parlour export` writes it. A damaged table travels too. */
  async exported() {
    const stored = await this.#begin("readonly").then(
      ({ tables }) => answerTo(tables.getAllKeys()),
      () => [],
    );
    const whole = (/** @type {unknown} */ value) => (Number.isSafeInteger(value) ? value : null);
    const lines = [];
    for (const id of new Set([...stored.map(String), ...this.#unsaved.keys()])) {
      const { version, now, due, expires, rules, entries = [] } = (await this.#log(id, 0)) ?? {};
      const times = { now: whole(now) ?? 0, due: whole(due), expires: whole(expires) };
      const bodies = entries.map(([number, body]) => [number, `${body}`]);
      lines.push({ id, version: whole(version) || 1, ...times, rules: `${rules}`, entries: bodies });
    }
    return [{ parlour_export: EXPORT_FORMAT }, ...lines, { tables: lines.length }]
      .map((line) => `${JSON.stringify(line)}\n`)
      .join("");
  }
}
