// What the browser remembers. Where storage is off or full, it lasts for this page only.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`parlour.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`parlour.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** Keep a form control's value from one visit to the next.
 * @param {HTMLInputElement | HTMLSelectElement} control */
export function rememberControl(control) {
  const key = `setting.${control.id}`;
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    control.checked = recall(key, control.checked);
    control.addEventListener("change", () => remember(key, control.checked));
  } else {
    control.value = recall(key, control.value);
    control.addEventListener("change", () => remember(key, control.value));
  }
}
