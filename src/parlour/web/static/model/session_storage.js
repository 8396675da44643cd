// sessionStorage, wrapped because any access throws where storage is disabled.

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
