// The browser's storage, as text. What it cannot keep for good lasts for this tab, or else for this page.

/** @type {Map<string, string>} */
const unsaved = new Map();
let onForgetting = () => {};

/** Storage that is switched off throws at the mere mention. @template T @param {() => T} work */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** @param {string} name */
export const read = (name) =>
  unsaved.get(name) ??
  attempt(() => sessionStorage.getItem(name)) ??
  attempt(() => localStorage.getItem(name));

/** @param {string} name */
function dropStopgap(name) {
  unsaved.delete(name);
  attempt(() => sessionStorage.removeItem(name));
}

/** @param {string} name */
export function erase(name) {
  dropStopgap(name);
  attempt(() => localStorage.removeItem(name));
}

/** @param {() => Storage} storage @param {string} name @param {string} text */
const fits = (storage, name, text) => attempt(() => storage().setItem(name, text)) !== null;

/** @param {string} name @param {string} text */
export function write(name, text) {
  dropStopgap(name);
  if (fits(() => localStorage, name, text)) return;
  if (!fits(() => sessionStorage, name, text)) unsaved.set(name, text);
  onForgetting();
}

/** All for good, or nothing at all. Returns which. @param {[string, string][]} items */
export function writeWhole(items) {
  /** @type {[string, string | null][]} */
  const before = [];
  for (const [name, text] of items) {
    const old = attempt(() => localStorage.getItem(name));
    if (!fits(() => localStorage, name, text)) {
      for (const [written, was] of before.reverse()) {
        if (was === null) localStorage.removeItem(written);
        else localStorage.setItem(written, was);
      }
      return false;
    }
    before.push([name, old]);
  }
  for (const [name] of items) dropStopgap(name);
  return true;
}

/** What only this tab knows, until it is closed. @param {string} name */
export const readForTab = (name) => attempt(() => sessionStorage.getItem(name));

/** @param {string} name @param {string} text */
export const writeForTab = (name, text) => fits(() => sessionStorage, name, text);

export function names() {
  const stored = [() => localStorage, () => sessionStorage].flatMap(
    (storage) => attempt(() => Object.keys(storage())) ?? [],
  );
  return [...new Set([...stored, ...unsaved.keys()])];
}

/** Whether a little more could be kept for good. */
export function canRemember() {
  const name = "parlour.@device.probe";
  const hasRoom = fits(() => localStorage, name, " ".repeat(2000));
  erase(name);
  return hasRoom;
}

/** Whether something would be lost on leaving this page. */
export const isLostOnLeaving = () => unsaved.size > 0;

/** @param {() => void} work */
export function whenForgetting(work) {
  onForgetting = work;
}
