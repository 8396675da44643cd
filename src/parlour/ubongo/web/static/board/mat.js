import { setVariables } from "../../../../web/static/page/dom.js";
import { listed, t } from "../../../../web/static/page/i18n.js";
import { html, render, svg } from "../../../../web/static/page/render.js";
import { colourName, described, tileName } from "../labels.js";
import { cardOn, rotated } from "../model/layout.js";
import { cellsOf } from "../model/shapes.js";
import { shapeOf } from "../sets.js";
import { areaPicture, markPicture, outline, tilePicture } from "./pictures.js";

/** @typedef {import("../model/shapes.js").Card} Card */

/** A player's part of the table, with their card on it. Its points are in squares from the area's top left. */
export class Mat {
  /** @type {Card | null} */ card = null;
  /** @type {import("../model/layout.js").Box} */ box = { x: 0, y: 0, width: 100, height: 100, quarter: 0 };
  #fit = cardOn(this.box, false);
  /** The tile last touched for this mat: a tap on the card brings it here. @type {import("./tile.js").Tile | null} */ chosen =
    null;
  isActive = false;
  wantsOwnTiles = false;
  /** What its player's tiles wear. */ pattern = "";
  cardElement = html("div", { class: "card", role: "img" });
  corner = html("div", { class: "corner" });
  element = html("div", { class: "mat" }, this.cardElement, this.corner);

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    this.element.dataset.seat = `${seat}`;
    this.cardElement.hidden = true;
  }

  get square() {
    return this.#fit.square;
  }

  /** @param {import("../model/layout.js").Box} box @param {boolean} hasLabels */
  place(box, hasLabels) {
    this.box = box;
    this.#fit = cardOn(box, hasLabels);
    const { square, width, height, isWide, areaX, areaY, drop } = this.#fit;
    placeBox(this.element, box);
    setVariables(this.element, {
      square: `${square}px`,
      drop: `${drop}px`,
      "card-width": width,
      "card-height": height,
      "area-x": areaX,
      "area-y": areaY,
    });
    this.cardElement.classList.toggle("wide", isWide);
  }

  /** @param {Card | null} card @param {import("../model/shapes.js").Laid[]} answer */
  show(card, answer = []) {
    this.card = card;
    const element = this.cardElement;
    element.hidden = !card;
    if (!card) return;
    const { colour, area, tiles = [] } = card;
    element.dataset.colour = colour;
    element.classList.toggle("face-up", Boolean(area));
    element.setAttribute("aria-label", this.description());
    if (!area) return render(element, markPicture(colour));
    const picture = areaPicture(area, answer, this.pattern);
    picture.append(svg("path", { class: "hinted" }));
    render(
      element,
      html(
        "div",
        { class: "wanted" },
        ...tiles.map((letter) => tilePicture(colour, shapeOf(colour, letter), this.pattern)),
        !tiles.length && html("b", {}, "?"),
      ),
      picture,
    );
  }

  /** @param {import("../model/shapes.js").Cell[]} cells */
  hint(cells) {
    this.cardElement.querySelector(".hinted")?.setAttribute("d", outline(cells));
  }

  description() {
    const { colour = "", area, tiles = [] } = this.card ?? {};
    if (!area) return t("A card, face down: {colour}", { colour: colourName(colour) });
    if (!tiles.length)
      return t("The card shows no tiles. Its area is {area}.", { area: described(cellsOf(area)) });
    const names = listed(tiles.map((letter) => tileName(colour, letter)));
    return t("The card asks for: {tiles}. Its area is {area}.", {
      tiles: names,
      area: described(cellsOf(area)),
    });
  }

  /** A card that shows no tiles takes any. @param {{colour: string, letter: string}} tile */
  asksFor({ colour, letter }) {
    if (this.card?.tiles?.length === 0) return true;
    return this.card?.colour === colour && Boolean(this.card.tiles?.includes(letter));
  }

  #origin() {
    const { areaX, areaY, drop, square } = this.#fit;
    const area = this.card?.area ?? [""];
    return { x: areaX - area[0].length / 2, y: areaY + drop / square - area.length / 2 };
  }

  /** @param {{x: number, y: number}} point */
  toStage({ x, y }) {
    const origin = this.#origin();
    const offset = rotated((x + origin.x) * this.square, (y + origin.y) * this.square, this.box.quarter);
    return { x: this.box.x + offset.x, y: this.box.y + offset.y };
  }

  /** @param {{x: number, y: number}} point */
  fromStage({ x, y }) {
    const [origin, offset] = [this.#origin(), rotated(x - this.box.x, y - this.box.y, -this.box.quarter)];
    return { x: offset.x / this.square - origin.x, y: offset.y / this.square - origin.y };
  }

  /** @param {{x: number, y: number}} point */
  holds({ x, y }) {
    const offset = rotated(x - this.box.x, y - this.box.y, -this.box.quarter);
    return 2 * Math.abs(offset.x) <= this.box.width && 2 * Math.abs(offset.y) <= this.box.height;
  }
}

/** @param {HTMLElement} element @param {import("../model/layout.js").Box} box */
export function placeBox(element, { x, y, width, height, quarter }) {
  const [left, top] = [x - width / 2, y - height / 2];
  Object.assign(element.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
    rotate: `${90 * quarter}deg`,
  });
}
