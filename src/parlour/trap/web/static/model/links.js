// A game in an address: one line of moves, with its players and result.
import { asAddress, RULE_TAGS, rulesInAddress } from "./rules.js";
import { START } from "./squares.js";
import { Tree } from "./tree.js";

/** By the address's name for it, a record's tag. */
const TAGS = { white: "White", black: "Black", result: "Result" };
const RESULTS = ["1-0", "0-1", "1/2-1/2"];

/** @param {number[]} winners */
export const resultFor = (winners) => RESULTS[winners[0] ?? 2];

/** @param {Tree} tree */
export function lineInAddress(tree) {
  const end = tree.end(tree.current);
  const { fen, moves } = tree.line(end);
  const ply = `${tree.path(tree.current).length}`;
  const tags = Object.entries(TAGS).flatMap(([name, tag]) => {
    const value = tree.record.headers[tag];
    const holds = value && !["?", "*"].includes(value) && (tag !== "Result" || end === tree.end(null));
    return holds ? [[name, value]] : [];
  });
  return new URLSearchParams({
    fen,
    moves: moves.join(" "),
    ply,
    ...asAddress(tree.rules),
    ...Object.fromEntries(tags),
  });
}

/** @param {URLSearchParams} given */
export function treeInAddress(given) {
  const tree = Tree.of(
    given.get("fen") ?? START,
    given.get("moves")?.match(/\S+/g) ?? [],
    rulesInAddress(given),
  );
  for (const [name, tag] of Object.entries(TAGS)) {
    const value = given.get(name);
    if (value && (tag !== "Result" || RESULTS.includes(value))) tree.record.headers[tag] = value;
  }
  return tree;
}

/** Whether `lineInAddress` holds all of a record. @param {Tree} tree */
export function isOneLine({ record: { headers, comment, steps } }) {
  const held = ["FEN", ...RULE_TAGS, ...Object.values(TAGS)];
  const isBlank = (/** @type {any} */ value) => !value?.length;
  return (
    !comment &&
    Object.entries(headers).every(([tag, value]) => held.includes(tag) || /^[?.]*$/.test(value)) &&
    steps.every(
      ({ move, parent, ...notes }, index) =>
        move && (parent ?? -1) === index - 1 && Object.values(notes).every(isBlank),
    )
  );
}
