// The tables that this browser has a seat at, and taking a seat at a new one.
import { ask, randomId } from "../shared/api.js";
import { recall, remember } from "../shared/memory.js";
import { t } from "../shared/words.js";

/** @typedef {{name: string | null, kind: string, ready: boolean}} Seat */
/** @typedef {{name: string, seat?: number}} Person */
/** @template [State=any]
 * @typedef {{id: string, game: string, version: number, status: "waiting" | "playing" | "over", seats: Seat[],
 *   you: number | null, winners: number[], state: State, options: Record<string, any>, host: number | null,
 *   rematch: string | null, now: number}} View */
/** @typedef {{tokens: string[], seen: number, game?: string, status?: string, seats?: Seat[], winners?: number[],
 *   key?: string, adapts?: boolean, isCounted?: boolean}} Kept */

/** @returns {Record<string, Kept>} */
export const myTables = () => recall("tables", {});

/** @param {string} id @returns {Kept} */
export const kept = (id) => myTables()[id] ?? { tokens: [], seen: Date.now() };

/** @param {string} id @param {Partial<Kept>} changes */
export function keep(id, changes) {
  remember("tables", { ...myTables(), [id]: { ...kept(id), ...changes } });
}

/** @param {View} view */
export const summary = ({ game, status, seats, winners }) => ({ game, status, seats, winners });

/** True only the first time, so that a finished game counts once towards a record. @param {string} id */
export function countOnce(id) {
  const isNew = !kept(id).isCounted;
  keep(id, { isCounted: true });
  return isNew;
}

export const myName = () => recall("name", "").trim() || t("Player");

/** @param {Seat} seat */
export const computerLevel = (seat) => Number(seat.kind.split(":")[1] ?? 0);

/** @param {Seat} seat */
export function nameOf(seat) {
  const level = computerLevel(seat);
  return level ? t("Computer {level}", { level }) : (seat.name ?? t("Empty seat"));
}

/** The key is kept until the answer comes, so trying again gets the same seat.
 * @param {string} id @param {Person} person */
export async function sitDown(id, person) {
  const key = kept(id).key ?? randomId();
  keep(id, { key });
  const { token } = await ask(`/tables/${id}/seats`, { ...person, key });
  keep(id, { key: undefined, tokens: [...new Set([...kept(id).tokens, token])] });
}

/** Open a table, seat the people at this screen, and return its address.
 * @param {string} game @param {string[]} seats @param {object} options @param {Person[]} people @param {Partial<Kept>} notes */
export async function openTable(game, seats, options, people = [{ name: myName() }], notes = {}) {
  const view = await ask("/tables", { game, seats, options });
  keep(view.id, { ...summary(view), ...notes });
  for (const person of people) await sitDown(view.id, person);
  return `/t/${view.id}`;
}
