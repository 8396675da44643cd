// A player's progress is a set of facts: what came of one table or one puzzle. Bests, streaks and levels are
// worked out from them. A fact depends only on its game, so looking at an old game again changes nothing.
import { recall, remember } from "./memory.js";

/** `version` grows as its game goes on, and `at` orders facts in time. @typedef {{version: number, at: number}} Fact */

/** @template {Fact} F @param {string} kind @returns {Record<string, F>} By id. */
export const factsOf = (kind) => recall(`facts.${kind}`, {});

/** The union of two sets of facts. Of two with one id, the later version counts.
 * @template {Fact} F @param {Record<string, F>} one @param {Record<string, F>} other */
export function merged(one, other) {
  const newer = Object.entries(other).filter(([id, fact]) => !(one[id]?.version >= fact.version));
  return { ...one, ...Object.fromEntries(newer) };
}

/** @template {Fact} F @param {string} kind @param {string} id @param {F} fact */
export function note(kind, id, fact) {
  const known = factsOf(kind);
  if (!(known[id]?.version >= fact.version)) remember(`facts.${kind}`, merged(known, { [id]: fact }));
}

/** @template {Fact} F @param {Record<string, F>} facts */
export const oldestFirst = (facts) => Object.values(facts).sort((one, other) => one.at - other.at);
