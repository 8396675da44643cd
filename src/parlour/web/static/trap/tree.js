import { html } from "../shared/dom.js";
import { moveNumber, START, written } from "./squares.js";

/** @typedef {{move: string, parent: number | null, comment?: string, starting_comment?: string, nags?: number[]}} Step */
/** @typedef {{headers: Record<string, string>, comment: string, steps: Step[]}} Recorded */

const MARKS = ["", "!", "?", "!!", "??", "!?", "?!"];

/** A game with its variations, and the step that the board shows. Null stands for the start. */
export class Tree {
  /** @type {number | null} */ current = null;

  /** @param {Recorded} record */
  constructor(record) {
    this.record = record;
    this.fen = (record.headers.FEN ?? START).trim().replace(/\s+/g, " ");
    this.endless = record.headers.Variant?.toLowerCase() === "endless";
  }

  /** @param {string} fen @param {string[]} moves @param {boolean} endless */
  static of(fen, moves = [], endless = false) {
    const steps = moves.map((move, index) => ({ move, parent: index ? index - 1 : null }));
    const headers = { ...(fen !== START && { FEN: fen }), ...(endless && { Variant: "endless" }) };
    return new Tree({ headers, comment: "", steps });
  }

  /** @param {number | null} parent */
  children(parent) {
    return this.record.steps.flatMap((step, index) => (step.parent === parent ? index : []));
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

  /** As the server takes it. @param {number | null} end */
  line(end) {
    return {
      fen: this.fen,
      endless: this.endless,
      moves: this.path(end).map((index) => this.record.steps[index].move),
    };
  }

  /** Follow a move, branching if it is new. @param {string} move */
  play(move) {
    const { steps } = this.record;
    const known = this.children(this.current).find((index) => steps[index].move === move);
    this.current = known ?? steps.push({ move, parent: this.current }) - 1;
  }

  /** @param {(step: number) => void} onChoose */
  draw(onChoose) {
    /** @param {string | undefined} text */
    const remark = (text) => {
      const words = text?.replace(/\[%[^\]]*\]/g, "").trim();
      return words ? [html("i", {}, words)] : [];
    };
    /** @param {number} first @param {number} firstPly @param {number[]} firstOthers @returns {HTMLElement[]} */
    const line = (first, firstPly, firstOthers) => {
      const parts = [];
      for (let [index, ...others] = [first, ...firstOthers], ply = firstPly; index !== undefined; ply++) {
        const [here, step] = [index, this.record.steps[index]];
        const number = moveNumber(this.fen, ply);
        const marks = (step.nags ?? []).map((nag) => MARKS[nag] ?? "").join("");
        const text = `${number.endsWith(".") || here === first ? `${number} ` : ""}${written(step.move)}${marks}`;
        const attributes = {
          "data-key": here,
          "aria-current": here === this.current && "step",
          onclick: () => onChoose(here),
        };
        parts.push(
          ...remark(step.starting_comment),
          html("button", attributes, text),
          ...remark(step.comment),
        );
        parts.push(...others.map((other) => html("div", { class: "variation" }, ...line(other, ply, []))));
        [index, ...others] = this.children(here);
      }
      return parts;
    };
    const [first, ...others] = this.children(null);
    return [...remark(this.record.comment), ...line(first, 0, others)];
  }
}
