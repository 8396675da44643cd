// The board's public interface. As in chessground, `set(config)` is the only way to change it.
import { CAPTURE_MS, SLIDE_MS } from "./anim.js";
import { BoardState } from "./state.js";

export class Board {
  #state;

  /** @param {HTMLElement} root @param {(move: string) => unknown} onMove */
  constructor(root, onMove) {
    this.#state = new BoardState(root, onMove);
  }

  /** What is left out stays as it is. A new FEN clears the annotations. @param {import("./state.js").Config} config */
  set(config) {
    this.#state.set(config);
  }

  get fen() {
    return this.#state.position.fen;
  }

  get lastMove() {
    return this.#state.position.last;
  }

  get legalMoves() {
    return [...this.#state.position.legal];
  }

  get isFlipped() {
    return this.#state.isFlipped;
  }

  get hasArrows() {
    return this.#state.arrows.length > 0;
  }

  /** How long the last move takes to animate. @param {number} slideMs For a move that takes nothing. */
  animationMs(slideMs = SLIDE_MS) {
    return this.#state.position.captured.length ? CAPTURE_MS : slideMs;
  }

  /** For the keyboard. */
  focus() {
    [...this.#state.squares.values()].find((cell) => cell.tabIndex === 0)?.focus();
  }

  /** For effects that start or end on a square. @param {string} square */
  elementOf(square) {
    return this.#state.squares.get(square);
  }
}
