import { asTags, PRINTED_RULES, rulesInTags } from "./rules.js";
import { START } from "./squares.js";

/** @typedef {import("../types.js").TreeStepInput & {parent: number | null}} Step */
/** @typedef {Omit<import("../types.js").TreeOutput, "steps"> & {steps: Step[]}} Recorded */

/** A game with its variations, and the step that the board shows. Null stands for the start. */
export class Tree {
  /** @type {number | null} */ current = null;

  /** @param {Recorded} record */
  constructor(record) {
    this.record = record;
    this.fen = (record.headers.FEN ?? START).trim().replace(/\s+/g, " ");
    this.rules = rulesInTags(record.headers);
  }

  /** @param {string} fen @param {string[]} moves */
  static of(fen, moves = [], rules = PRINTED_RULES) {
    const steps = moves.map((move, index) => ({ move, parent: index ? index - 1 : null }));
    const headers = { ...(fen !== START && { FEN: fen }), ...asTags(rules) };
    return new Tree({ headers, comment: "", steps });
  }

  /** @param {number | null} parent */
  children(parent) {
    return this.record.steps.flatMap((step, index) => (step.parent === parent ? index : []));
  }

  /** The next or the previous of the moves that could be played in place of the current one. @param {number} by */
  beside(by) {
    if (this.current === null) return null;
    const others = this.children(this.record.steps[this.current].parent);
    return others[others.indexOf(this.current) + by] ?? this.current;
  }

  /** @param {number | null} end */
  path(end) {
    const path = [];
    for (let at = end; at !== null; at = this.record.steps[at].parent) path.push(at);
    return path.reverse();
  }

  /** The last step of the line that goes on from a step. @param {number | null} from */
  end(from) {
    let at = from;
    for (const [index, step] of this.record.steps.entries()) if (step.parent === at) at = index;
    return at;
  }

  /** As the services take it. @param {number | null} end */
  line(end) {
    return {
      fen: this.fen,
      ...this.rules,
      moves: this.path(end).map((index) => this.record.steps[index].move),
    };
  }

  /** Follow a move, branching if it is new. @param {string} move */
  play(move) {
    const { steps } = this.record;
    const known = this.children(this.current).find((index) => steps[index].move === move);
    this.current = known ?? steps.push({ move, parent: this.current }) - 1;
  }
}
