import { html, svg } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { ballsOf, PASS } from "../model/squares.js";
import { rearrange } from "./anim.js";
import { Drag } from "./drag.js";
import { listenToKeys } from "./keys.js";
import { buildSquares, paint } from "./paint.js";

/** @typedef {import("../model/squares.js").Colour} Colour */
/** @typedef {{fen: string, legal?: string[], captures?: Record<string, string[]>, captured?: string[],
 *   last?: string, movable?: Colour[]}} Scene */

/** The wooden board. It shows what it is given, and reports the moves that the player makes. */
export class Board {
  /** @type {Map<string, {colour: Colour, element: HTMLElement}>} */ balls = new Map();
  /** @type {Map<string, HTMLElement>} */ squares = new Map();
  /** @type {Required<Scene>} */ scene = {
    fen: "",
    legal: [],
    captures: {},
    captured: [],
    last: "",
    movable: [],
  };
  /** @type {string | null} */ selected = null;
  /** @type {string | null} */ hovered = null;
  /** @type {string[]} */ atRisk = [];
  /** The squares that a hint is about. @type {string[]} */ marked = [];
  /** The ball that a hint would move. @type {string | null} */ glowing = null;
  /** @type {{move: string, kind: "good" | "bad"}[]} */ arrows = [];
  /** Takes over clicks while squares are chosen, not moves. @type {((square: string) => void) | null} */ onEdit =
    null;
  isFlipped = false;
  /** Whether a move is shown before whoever is told of it has answered. */ showsEarly = true;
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
        html("div", { class: "field" }, this.grid, this.ballLayer, this.arrowLayer),
      ),
    );
    buildSquares(this);
    this.drag = new Drag(this);
    listenToKeys(this);
  }

  /** @param {boolean} isFlipped */
  face(isFlipped) {
    if (isFlipped === this.isFlipped) return;
    this.isFlipped = isFlipped;
    buildSquares(this);
    this.paint();
  }

  /** @param {Scene} scene */
  show({ fen, legal = [], captures = {}, captured = [], last = "", movable = [] }) {
    if (fen !== this.scene.fen) this.#dropNotes();
    this.scene = { fen, legal, captures, captured, last, movable };
    this.#arrange(ballsOf(fen));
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
    return Boolean(ball && this.scene.movable.includes(ball.colour));
  }

  /** @param {string | null} square */
  isTarget(square) {
    return this.scene.legal.includes(`${this.selected}${square}`);
  }

  /** A click, a tap or Enter. @param {string} square */
  choose(square) {
    if (this.onEdit) return this.onEdit(square);
    if (this.isTarget(square)) return this.move(`${this.selected}${square}`);
    this.selected = square !== this.selected && this.isMovable(square) ? square : null;
    this.paint();
  }

  /** Show a legal move at once, without waiting for the table. @param {string} move */
  preview(move) {
    const captured = this.scene.captures[move] ?? [];
    const balls = ballsOf(this.scene.fen);
    const colour = balls.get(move.slice(0, 2));
    if (move === PASS || !colour) return;
    for (const square of [move.slice(0, 2), ...captured]) balls.delete(square);
    this.scene = { ...this.scene, legal: [], captures: {}, captured, last: move };
    this.selected = null;
    this.#dropNotes();
    this.#arrange(balls.set(move.slice(2), colour));
  }

  /** @param {string} move */
  move(move) {
    if (this.showsEarly) this.preview(move);
    else this.show({ ...this.scene, legal: [], movable: [] });
    return this.onMove(move);
  }

  #dropNotes() {
    this.arrows = this.atRisk = this.marked = [];
    this.glowing = null;
  }

  /** @param {string[]} squares @param {string | null} glowing */
  mark(squares, glowing = null) {
    this.marked = squares;
    this.glowing = glowing;
    this.paint();
  }

  /** @param {Board["arrows"]} arrows */
  point(arrows) {
    this.arrows = arrows.filter(({ move }) => move !== PASS);
    this.paint();
  }
}
