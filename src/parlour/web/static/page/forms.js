import { byId } from "./dom.js";
import { once } from "./once.js";

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const valueIn = (id) => control(id).value;

/** @param {string} id */
export const isTicked = (id) => control(id).checked;

/** @param {Record<string, () => unknown>} jobs By button. Each runs as `once` has it. */
export function onClicks(jobs) {
  for (const [id, job] of Object.entries(jobs)) byId(id).addEventListener("click", once(job));
}
