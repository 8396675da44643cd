import { beforeEach } from "node:test";
import { actAs, FIRST_SLOT, Memory } from "../../src/parlour/web/static/model/memory.js";
import { erase, names } from "../../src/parlour/web/static/model/storage.js";

/** What the browser's storage holds. Each test starts with it empty. */
export const stored = new Map();
export const room = { letters: Number.POSITIVE_INFINITY };

const methods = {
  getItem: (key) => stored.get(key) ?? null,
  removeItem: (key) => stored.delete(key),
  setItem(key, value) {
    if ([...new Map(stored).set(key, value).values()].join("").length > room.letters) throw new Error("full");
    stored.set(key, value);
  },
};
const localStorage = new Proxy(
  {},
  {
    get: (_, name) => methods[name],
    ownKeys: () => [...stored.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  },
);
Object.defineProperty(globalThis, "localStorage", { value: localStorage });
Object.defineProperty(globalThis, "sessionStorage", { value: undefined });

beforeEach(() => {
  names().forEach(erase);
  room.letters = Number.POSITIVE_INFINITY;
  actAs(new Memory(FIRST_SLOT));
});
