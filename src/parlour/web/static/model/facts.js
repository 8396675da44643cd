// A player's progress is a set of facts: what came of one table, lesson or puzzle. Stars, bests and levels are
// worked out from them. A fact depends only on its game, so looking at an old game again changes nothing.
import { canonical } from "./digest.js";
import { mine } from "./player_data.js";

/** `version` grows as its game goes on, and `at` orders facts in time. @typedef {{version: number, at: number}} Fact */

/** @param {string} kind @returns {ReadonlyMap<string, any>} By id. */
export const factsOf = (kind, player = mine()) => player.all(`facts.${kind}`);

/** Of two facts with one id, the later version wins. The merge is commutative.
 * @template {Fact} F @param {F | undefined} known @param {F} fact */
export function mergedFact(known, fact) {
  if (!known) return fact;
  const isLater =
    fact.version === known.version ? canonical(fact) < canonical(known) : fact.version > known.version;
  return isLater ? fact : known;
}

/** @template {Fact} F @param {string} kind @param {string} id @param {F} fact */
export function recordFact(kind, id, fact, player = mine()) {
  if (factsOf(kind, player).get(id)?.version >= fact.version) return;
  player.set(`facts.${kind}`, id, (/** @type {F | undefined} */ known) => mergedFact(known, fact));
}

/** @template {Fact} F @param {ReadonlyMap<string, F>} facts @returns {(F & {id: string})[]} */
export const oldestFirst = (facts) =>
  [...facts]
    .sort(([oneId, one], [otherId, other]) => one.at - other.at || (oneId < otherId ? -1 : 1))
    .map(([id, fact]) => ({ ...fact, id }));

/** The time for a fact that has just happened: after all of its kind, whatever the clock said of those.
 * @param {string} kind @param {number} time */
export function afterAll(kind, time, player = mine()) {
  return [...factsOf(kind, player).values()].reduce((latest, { at }) => Math.max(latest, at + 1), time);
}
