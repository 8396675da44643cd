// A player's progress is a set of facts: what came of one table, lesson or puzzle. Stars, bests and levels are
// worked out from them. A fact depends only on its game, so looking at an old game again changes nothing.
import { canonical } from "./digest.js";
import { mine, recall } from "./memory.js";

/** `version` grows as its game goes on, and `at` orders facts in time. @typedef {{version: number, at: number}} Fact */

/** @template {Fact} F @param {string} kind @returns {Record<string, F>} By id. */
export const factsOf = (kind, memory = mine()) => memory.recall(`facts.${kind}`, {});

/** The union of two sets of facts. Of two with one id, the later version counts. Their order never matters.
 * @template {Fact} F @param {Record<string, F>} one @param {Record<string, F>} other */
export function merged(one, other) {
  /** @param {F} fact @param {F} known */
  const beats = (fact, known) =>
    fact.version === known.version ? canonical(fact) < canonical(known) : fact.version > known.version;
  const newer = Object.entries(other).filter(([id, fact]) => !Object.hasOwn(one, id) || beats(fact, one[id]));
  return { ...one, ...Object.fromEntries(newer) };
}

/** @template {Fact} F @param {string} kind @param {string} id @param {F} fact */
export function note(kind, id, fact, memory = mine()) {
  const known = factsOf(kind, memory);
  if (!(known[id]?.version >= fact.version)) memory.remember(`facts.${kind}`, { ...known, [id]: fact });
}

/** @template {Fact} F @param {Record<string, F>} facts */
export const oldestFirst = (facts) =>
  Object.keys(facts)
    .sort()
    .map((id) => facts[id])
    .sort((one, other) => one.at - other.at);

/** What format 0001, which had no facts, kept under a key: here, and on each device that was merged in.
 * @param {string} key @returns {any[]} */
export function earlier(key) {
  /** @type {Record<string, Fact & {value: unknown}>} */
  const brought = factsOf(`earlier.${key}`);
  return [...oldestFirst(brought).map(({ value }) => value), recall(key, null)].filter(
    (value) => value !== null,
  );
}
