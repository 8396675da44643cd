import { beforeEach } from "node:test";

/** What the browser's storage holds. Each test starts with it empty. */
export const stored = new Map();

const localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
};
Object.defineProperty(globalThis, "localStorage", { value: localStorage });
beforeEach(() => stored.clear());
