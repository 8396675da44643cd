import { setVariables } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { html, render } from "../../../../web/static/page/render.js";
import { described, tileName } from "../labels.js";
import { bounds, turned } from "../model/shapes.js";
import { cellsAround, centreOf, turnsTo } from "../model/snapping.js";
import { shapeOf } from "../sets.js";
import { piece, tilePicture } from "./pictures.js";

/** @typedef {import("./mat.js").Mat} Mat */

export class Tile {
  /** "away" is on a card at another screen, or put aside.
   * @type {"middle" | "away" | "held" | "loose" | "laid"} */ place = "middle";
  /** @type {Mat | null} */ mat = null;
  /** Its centre on the mat. */ centre = { x: 0, y: 0 };
  /** Quarter turns as its mat's player sees them. They only add up, so that the picture turns the short way. */
  turns = 0;
  #look = "";
  #pattern = "";
  slot = { x: 0, y: 0, size: 0, square: 0 };
  /** Numbers from 0 to 1 that scatter it in the middle. */ scatter = { order: 0, tilt: 0 };

  /** @param {import("../model/shapes.js").Colour} colour @param {string} letter */
  constructor(colour, letter) {
    this.colour = colour;
    this.letter = letter;
    this.id = `${colour}-${letter}`;
    this.shape = shapeOf(colour, letter);
    this.span = Math.max(bounds(this.shape).width, bounds(this.shape).height);
    this.element = html(
      "button",
      { class: "tile", "data-tile": this.id, tabindex: -1 },
      tilePicture(colour, this.shape),
    );
  }

  /** @param {string} pattern */
  wear(pattern) {
    if (pattern === this.#pattern) return;
    this.#pattern = pattern;
    render(/** @type {SVGElement} */ (this.element.firstChild), piece(this.colour, this.shape, pattern));
  }

  get isWrong() {
    return Boolean(this.mat && !this.mat.asksFor(this));
  }

  /** Keeps its rotation on the screen. @param {Mat | null} mat */
  moveTo(mat) {
    this.turns += (this.mat?.box.quarter ?? 0) - (mat?.box.quarter ?? 0);
    this.mat = mat;
  }

  lying() {
    return turned(this.shape, this.turns);
  }

  /** The squares of its card that it is nearest to. */
  cells() {
    return cellsAround(this.lying(), this.centre);
  }

  /** @param {import("../model/shapes.js").Cell[]} cells */
  alignWith(cells) {
    this.turns += turnsTo(this.lying(), cells);
    this.centre = centreOf(cells);
  }

  description() {
    const cells = this.mat ? this.cells() : this.lying();
    const state = this.isWrong ? t("not on your card") : this.place === "laid" ? t("laid") : "";
    return [tileName(this.colour, this.letter), state, described(cells)].filter(Boolean).join(", ");
  }

  /** Only transforms change, so that dragging costs no layout. @param {number} square */
  position(square) {
    const { x, y } = this.mat?.toStage(this.centre) ?? this.slot;
    const tilt = this.mat ? (this.place === "loose" ? 3 : 0) : 16 * (this.scatter.tilt - 0.5);
    const degrees = 90 * (this.turns + (this.mat?.box.quarter ?? 0)) + tilt;
    const picture = /** @type {SVGElement} */ (this.element.firstChild);
    this.element.style.transform = `translate(${x}px, ${y}px)`;
    picture.style.transform = `rotate(${degrees}deg) scale(${this.mat ? 1 : this.slot.square / square})`;
  }

  /** @param {number} square */
  paint(square) {
    const { element } = this;
    // Most tiles are as they were, and describing one takes time.
    const look = JSON.stringify([
      square,
      this.place,
      this.turns,
      this.slot,
      this.scatter,
      this.mat?.box,
      this.mat?.card,
      this.mat && this.centre,
    ]);
    if (look === this.#look) return;
    this.#look = look;
    element.dataset.place = this.place;
    element.hidden = this.place === "away";
    element.classList.toggle("wrong", this.isWrong);
    element.setAttribute("aria-label", this.description());
    setVariables(element, {
      square: `${square}px`,
      reach: `${Math.max(this.mat ? 0 : this.slot.size - 1, 24)}px`,
    });
    this.position(square);
  }
}
