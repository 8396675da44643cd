import { byId } from "../shared/dom.js";
import { once } from "../shared/notices.js";

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const valueIn = (id) => control(id).value;

/** @param {string} id */
export const isTicked = (id) => control(id).checked;

/** @param {Record<string, () => unknown>} starters By button, what opens its table. */
export function onClicks(starters) {
  for (const [id, start] of Object.entries(starters)) byId(id).addEventListener("click", once(start));
}
