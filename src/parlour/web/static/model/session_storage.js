// What only this tab knows, until it is closed. Storage that is switched off throws at the mere mention.

/** @param {string} name */
export function readForTab(name) {
  try {
    return sessionStorage.getItem(name);
  } catch {
    return null;
  }
}

/** Null erases it. @param {string} name @param {string | null} text */
export function writeForTab(name, text) {
  try {
    if (text === null) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, text);
  } catch {}
}
