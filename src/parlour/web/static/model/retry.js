import { Refusal } from "./refusal.js";
import { pause } from "./time.js";

const PAUSE_MS = 1000;
export const TRANSIENT_CODES = ["offline", "unavailable", "too_many", "too_slow"];

/** Retries a request for as long as its error is transient.
 * @template T @param {() => Promise<T>} ask @param {(refusal: Refusal) => unknown} onDelay */
export async function withRetries(ask, onDelay) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && TRANSIENT_CODES.includes(error.code))) throw error;
      onDelay(error);
    }
    await pause(PAUSE_MS);
  }
}
