import { t } from "../../../../web/static/page/i18n.js";
import { announce } from "../../../../web/static/page/notices.js";
import { html, svg } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { outfitOf } from "../../../../web/static/players/outfit.js";
import { written } from "../labels.js";
import { ballsOf, PASS } from "../model/squares.js";
import { rearrange } from "./anim.js";
import { Drag } from "./drag.js";
import { listenToKeys } from "./keyboard.js";
import { buildSquares, paint } from "./paint.js";

/** @typedef {import("../model/squares.js").Colour} Colour */
/** @typedef {{fen: string, legal?: string[], captures?: Record<string, string[]>, captured?: string[],
 *   last?: string, movable?: Colour[]}} Position */

/** @type {Required<Position>} */
const EMPTY = { fen: "", legal: [], captures: {}, captured: [], last: "", movable: [] };

/** @typedef {{position?: Position} & Partial<Pick<BoardState,
 *   "isFlipped" | "isOptimistic" | "onSquare" | "arrows" | "marked" | "glowing" | "atRisk" | "mayPremove" | "premove" |
 *   "outfits" | "taken">>} Config */

/** What the modules of this folder share. Pages and panels use `Board` instead. */
export class BoardState {
  /** @type {Map<string, {colour: Colour, element: HTMLElement}>} */ balls = new Map();
  /** @type {Map<string, HTMLElement>} */ squares = new Map();
  position = EMPTY;
  /** @type {string | null} */ selected = null;
  /** @type {string | null} */ hovered = null;
  /** @type {string[]} */ atRisk = [];
  /** Balls that are crossed out, though they still stand. @type {string[]} */ taken = [];
  /** The squares that a hint is about. @type {string[]} */ marked = [];
  /** The ball that a hint would move. @type {string | null} */ glowing = null;
  /** @type {{move: string, kind: "good" | "bad"}[]} */ arrows = [];
  /** While set, clicks choose squares instead of moves. @type {((square: string) => void) | null} */
  onSquare = null;
  /** While it is the other side's turn, a move may be chosen ahead. */ mayPremove = false;
  /** It is played as soon as the turn comes, if it is legal then. */ premove = "";
  isFlipped = false;
  /** Optimistic update: show a move before `onMove` has accepted it. */ isOptimistic = true;
  /** By side, what its player wears. Away from a table, the board is the player's own.
   * @type {import("../../../../web/static/players/outfit.js").Outfit[]} */
  outfits = [{ board: outfitOf().board }, {}];
  halves = ["far", "near"].map((half) => html("div", { class: `half ${half}` }));
  grid = html("div", { class: "squares", role: "grid" });
  ballLayer = html("div", { class: "balls", "aria-hidden": "true" });
  arrowLayer = svg("svg", { class: "arrows", viewBox: "0 0 9 9", "aria-hidden": "true" });

  /** @param {HTMLElement} root @param {(move: string) => unknown} onMove */
  constructor(root, onMove) {
    this.onMove = onMove;
    root.append(
      html(
        "div",
        { class: "board" },
        ...this.halves,
        html("div", { class: "field" }, this.grid, this.ballLayer, this.arrowLayer),
      ),
    );
    buildSquares(this);
    this.drag = new Drag(this);
    listenToKeys(this);
  }

  /** @param {Config} config */
  set({ position, isFlipped = this.isFlipped, ...rest }) {
    if (isFlipped !== this.isFlipped) {
      this.isFlipped = isFlipped;
      buildSquares(this);
    }
    if (position && position.fen !== this.position.fen) this.#clearAnnotations();
    Object.assign(this, rest);
    this.arrows = this.arrows.filter(({ move }) => move !== PASS);
    if (!position) return this.paint();
    this.position = { ...EMPTY, ...position, last: position.last ?? "" };
    const premove = this.mayPremove ? "" : this.premove;
    if (premove) this.premove = "";
    this.#arrange(ballsOf(position.fen));
    // Once the page has finished showing this position.
    if (premove) queueMicrotask(() => this.position.legal.includes(premove) && this.move(premove));
  }

  /** @param {Map<string, Colour>} wanted */
  #arrange(wanted) {
    const sound = rearrange(this, wanted);
    if (sound) play(sound);
    if (this.selected && !this.isMovable(this.selected)) this.selected = null;
    if (this.drag.origin && !this.isMovable(this.drag.origin)) this.drag.cancel();
    this.paint();
  }

  paint() {
    paint(this);
  }

  /** @param {string} square */
  isMovable(square) {
    const ball = this.balls.get(square);
    return Boolean(ball && this.position.movable.includes(ball.colour));
  }

  /** @param {string | null} square */
  isTarget(square) {
    if (!this.mayPremove) return this.position.legal.includes(`${this.selected}${square}`);
    // What is in the way now may be gone by then.
    const isInLine = [0, 1].some((part) => square && square[part] === this.selected?.[part]);
    return isInLine && !this.isMovable(`${square}`);
  }

  /** A click, a tap or Enter. @param {string} square */
  choose(square) {
    if (this.onSquare) return this.onSquare(square);
    if (this.isTarget(square)) return this.move(`${this.selected}${square}`);
    this.premove = "";
    this.selected = square !== this.selected && this.isMovable(square) ? square : null;
    this.paint();
  }

  /** Show a legal move at once, without waiting for the table. @param {string} move */
  preview(move) {
    const captured = this.position.captures[move] ?? [];
    const balls = ballsOf(this.position.fen);
    const colour = balls.get(move.slice(0, 2));
    if (move === PASS || !colour) return;
    for (const square of [move.slice(0, 2), ...captured]) balls.delete(square);
    this.position = { ...this.position, legal: [], captures: {}, captured, last: move };
    this.selected = null;
    this.#clearAnnotations();
    this.#arrange(balls.set(move.slice(2), colour));
  }

  /** @param {string} move */
  move(move) {
    if (this.mayPremove) return this.#keepForLater(move);
    if (this.isOptimistic) this.preview(move);
    else this.set({ position: { ...this.position, legal: [], movable: [] } });
    return this.onMove(move);
  }

  /** @param {string} move */
  #keepForLater(move) {
    this.premove = move;
    this.selected = null;
    announce(t("{move} will be played when it is your turn.", { move: written(move) }));
    this.paint();
  }

  #clearAnnotations() {
    this.arrows = this.atRisk = this.marked = this.taken = [];
    this.glowing = null;
  }
}
