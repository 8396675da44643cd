// The tables that this browser has a seat at.
import { recall, remember } from "./memory.js";

/** @typedef {import("../types.js").SeatView} Seat */
/** @typedef {{tokens: string[], seen: number, game?: string, status?: string, seats?: Seat[], winners?: number[],
 *   key?: string, adapts?: boolean, isCounted?: boolean, daily?: string, rematch?: string | null}} Kept */

/** @returns {Record<string, Kept>} */
const everyTable = () => recall("tables", {});

/** @param {string} id @returns {Kept} */
export const kept = (id) => everyTable()[id] ?? { tokens: [], seen: Date.now() };

/** @param {string} id @param {Partial<Kept>} changes */
export function keep(id, changes) {
  remember("tables", { ...everyTable(), [id]: { ...kept(id), ...changes } });
}

/** @param {string} id @param {string[]} tokens */
export function keepTokens(id, tokens) {
  keep(id, { tokens: [...new Set([...kept(id).tokens, ...tokens])] });
}

/** Those with a seat to go back to, the newest first. */
export const myTables = () =>
  Object.entries(everyTable())
    .filter(([, table]) => table.tokens.length && table.status !== "gone")
    .sort(([, one], [, other]) => other.seen - one.seen);

/** @param {import("../types.js").Contract["view"]} view */
export const summary = ({ game, status, seats, winners }) => ({ game, status, seats, winners });

/** A table's date is that of its last change of status. Its seats hold at its rematch too.
 * @param {import("../types.js").Contract["view"]} view */
export function keepView(view) {
  const { status = view.status, seen, tokens, adapts } = kept(view.id);
  keep(view.id, {
    ...summary(view),
    rematch: view.rematch,
    seen: status === view.status ? seen : Date.now(),
  });
  if (view.rematch && !everyTable()[view.rematch]?.tokens.length) {
    keep(view.rematch, { ...summary(view), status: "waiting", winners: [], tokens, adapts });
  }
}

/** True only the first time, so that a finished game counts once towards a record. @param {string} id */
export function countOnce(id) {
  const isNew = !kept(id).isCounted;
  keep(id, { isCounted: true });
  return isNew;
}
