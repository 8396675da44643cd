import { Refusal } from "./refusal.js";
import { pause } from "./time.js";

const PAUSE_MS = 1000;
export const PASSING = ["offline", "unavailable", "too_many", "too_slow"];

/** Ask until there is an answer, for as long as the trouble is of a kind that passes.
 * @template T @param {() => Promise<T>} ask @param {(refusal: Refusal) => unknown} onDelay */
export async function insist(ask, onDelay) {
  for (;;) {
    try {
      return await ask();
    } catch (fault) {
      if (!(fault instanceof Refusal && PASSING.includes(fault.code))) throw fault;
      onDelay(fault);
    }
    await pause(PAUSE_MS);
  }
}
