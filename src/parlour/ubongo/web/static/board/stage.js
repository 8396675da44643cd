import { setVariables } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { html } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { layOut, placeFor, slotsIn } from "../model/layout.js";
import { COLOURS, keyOf } from "../model/shapes.js";
import { fitsIn, snapped } from "../model/snapping.js";
import { lettersOf } from "../sets.js";
import { Drag } from "./drag.js";
import { listenToKeys, updateRovingTabindex } from "./keyboard.js";
import { Mat, placeBox } from "./mat.js";
import { Tile } from "./tile.js";

/** @typedef {import("../model/shapes.js").Laid} Laid */

/** The table top: 28 tiles in the middle, and a mat for each player at this screen. */
export class Stage {
  tiles = COLOURS.flatMap((colour) => lettersOf(colour).map((letter) => new Tile(colour, letter)));
  /** @type {Mat[]} */ mats = [];
  /** What players at other screens have laid. @type {Laid[]} */ elsewhere = [];
  /** Which tiles are out at all. @type {(tile: Tile) => boolean} */ isOut = () => true;
  /** @type {(tile: Tile) => void} */ onTurn = () => {};
  /** Holds the piles and the call, between races. */ overlay = html("div", { class: "overlay" });
  /** Lies over the middle, for a lesson's question. */ middle = html("div", { class: "middle" });
  tileLayer = html("div", { class: "tiles", role: "toolbar" });
  #top = 1;

  /** @param {HTMLElement} root @param {(mat: Mat, laid: Laid[]) => void} onLay */
  constructor(root, onLay) {
    this.root = root;
    this.onLay = onLay;
    this.tileLayer.setAttribute(
      "aria-label",
      t("The tiles. Arrow keys choose and move, Enter picks up and lays, R turns, Escape puts back."),
    );
    this.tileLayer.append(...this.tiles.map((tile) => tile.element));
    root.append(this.overlay, this.middle, this.tileLayer);
    this.drag = new Drag(this);
    listenToKeys(this);
    new ResizeObserver(() => this.arrange()).observe(root);
  }

  /** @param {number[]} seats */
  seat(seats) {
    if (`${seats}` === `${this.mats.map((mat) => mat.seat)}`) return;
    for (const mat of this.mats) mat.element.remove();
    this.mats = seats.map((seat) => new Mat(seat));
    this.root.prepend(...this.mats.map((mat) => mat.element));
  }

  clearMats() {
    this.drag.cancelAll();
    for (const mat of this.mats) mat.chosen = null;
    for (const tile of this.tiles) tile.moveTo(null);
  }

  /** Put every tile back in the middle, mixed and turned. */
  scatter() {
    this.clearMats();
    for (const tile of this.tiles) {
      tile.place = "middle";
      tile.turns += Math.floor(4 * Math.random()) - 1;
      tile.scatter = { order: Math.random(), tilt: Math.random() };
    }
    this.arrange();
  }

  arrange() {
    if (!this.mats.length) return;
    const { mats, middle } = layOut(this.root.clientWidth, this.root.clientHeight, this.mats.length);
    for (const [index, mat] of this.mats.entries()) mat.place(mats[index], mats.length > 1);
    // A tile that lay at the edge of a larger mat must not end up out of reach.
    for (const tile of this.tiles) {
      if (tile.mat && !tile.mat.holds(tile.mat.toStage(tile.centre)))
        tile.centre = tile.mat.fromStage(tile.mat.box);
    }
    const overlay = mats.length === 1 ? mats[0] : middle;
    placeBox(this.overlay, overlay);
    placeBox(this.middle, middle);
    setVariables(this.overlay, { height: `${overlay.height}px` });
    const owners = this.mats.filter((mat) => mat.wantsOwnTiles && mat.card);
    const ownerOf = (/** @type {Tile} */ tile) => owners.find((mat) => mat.card?.colour === tile.colour);
    const out = this.tiles.filter(
      (tile) => this.isOut(tile) && (owners.length < mats.length || ownerOf(tile)),
    );
    const { places, square } = slotsIn(
      middle,
      out.map(({ span }) => span),
      this.square,
    );
    // On a shared screen, a seat that gets its own tiles gets the places nearest to it.
    out.sort(
      (one, other) =>
        Number(!ownerOf(one)) - Number(!ownerOf(other)) || one.scatter.order - other.scatter.order,
    );
    for (const tile of this.tiles) tile.slot = { ...middle, size: 0, square };
    for (const tile of out) {
      const box = ownerOf(tile)?.box;
      const distance = (/** @type {typeof places[number]} */ { x, y }) =>
        box ? Math.hypot(x - box.x, y - box.y) : 0;
      const fitting = places.filter(({ side }) => side === placeFor(tile.span));
      const [place] = fitting.sort((one, other) => distance(one) - distance(other));
      places.splice(places.indexOf(place), 1);
      tile.slot = { x: place.x, y: place.y, size: place.side * square, square };
    }
    this.paint();
  }

  get square() {
    return Math.min(...this.mats.map((mat) => mat.square));
  }

  paint() {
    for (const tile of this.tiles) {
      const isLaidElsewhere = this.elsewhere.some(
        (laid) => laid.colour === tile.colour && laid.tile === tile.letter,
      );
      if (!tile.mat) tile.place = tile.slot.size && !isLaidElsewhere ? "middle" : "away";
      // Alone at the screen, all tiles are the player's. Otherwise a tile is theirs once they take it.
      tile.wear((this.mats.length === 1 ? this.mats[0] : tile.mat)?.pattern ?? "");
      tile.paint(tile.mat?.square ?? this.square);
    }
    this.root.classList.toggle(
      "racing",
      this.mats.some((mat) => mat.isActive),
    );
    updateRovingTabindex(this);
  }

  /** @param {EventTarget | null} target */
  tileAt(target) {
    return this.tiles.find((tile) => target instanceof Node && tile.element.contains(target));
  }

  /** The mat that a tile is on, or most likely meant for. None if it may not be touched. @param {Tile} tile */
  matFor(tile) {
    const active = this.mats.filter((mat) => mat.isActive);
    if (tile.place === "laid") return tile.mat?.isActive ? tile.mat : undefined;
    return (
      active.find((mat) => mat.card?.colour === tile.colour) ?? (tile.mat?.isActive ? tile.mat : active[0])
    );
  }

  /** On a shared screen, a tile of another colour was touched by another player. @param {Tile} tile @param {Mat} mat */
  #choose(tile, mat) {
    if (this.mats.length === 1 || mat.card?.colour === tile.colour) mat.chosen = tile;
  }

  /** @param {Mat} mat @returns {Laid[]} */
  laidOn(mat) {
    const laid = this.tiles.filter((tile) => tile.mat === mat && tile.place === "laid");
    return laid.map((tile) => ({ colour: tile.colour, tile: tile.letter, cells: tile.cells() }));
  }

  /** @param {Tile} tile @param {import("../model/shapes.js").Cell[]} cells */
  fits(tile, cells) {
    if (!tile.mat || tile.isWrong) return false;
    const covered = this.laidOn(tile.mat).flatMap((other) => other.cells);
    return fitsIn(cells, tile.mat.card?.area ?? [], covered);
  }

  /** @param {Tile} tile @param {Mat} mat */
  pickUp(tile, mat) {
    const wasLaid = tile.place === "laid";
    if (tile.mat !== mat) tile.centre = mat.fromStage(tile.mat?.toStage(tile.centre) ?? tile.slot);
    tile.moveTo(mat);
    tile.place = "held";
    tile.element.style.zIndex = `${++this.#top}`;
    this.#choose(tile, mat);
    if (wasLaid) this.onLay(mat, this.laidOn(mat));
    this.paint();
  }

  /** Let go of a held tile: it snaps, lies loose, or goes back to the middle. @param {Tile} tile @param {number} [reach] */
  drop(tile, reach) {
    const point = tile.mat?.toStage(tile.centre);
    const nearest = snapped(tile.lying(), tile.centre, (cells) => this.fits(tile, cells), reach);
    const mat = this.mats.find((each) => point && each.isActive && each.holds(point));
    if (nearest && tile.mat) {
      tile.alignWith(nearest);
      tile.place = "laid";
      tile.element.style.zIndex = "1";
      play("snap");
      this.onLay(tile.mat, this.laidOn(tile.mat));
    } else if (mat) {
      this.pickUp(tile, mat);
      tile.place = "loose";
      play(tile.isWrong ? "wrong" : "drop");
    } else {
      tile.moveTo(null);
    }
    this.paint();
  }

  /** @param {Tile} tile */
  putBack(tile) {
    if (tile.mat) this.pickUp(tile, tile.mat);
    tile.moveTo(null);
    this.paint();
  }

  /** @param {Tile} tile @param {number} quarters */
  turn(tile, quarters) {
    const mat = this.matFor(tile);
    if (!mat) return;
    const isLying = tile.place === "laid" || tile.place === "loose";
    if (isLying) this.pickUp(tile, mat);
    tile.turns += quarters;
    play("turn");
    this.#choose(tile, mat);
    if (isLying) this.drop(tile);
    this.paint();
    this.onTurn(tile);
  }

  /** Make a mat agree with the table, after a reload or a move in another tab. @param {Mat} mat @param {Laid[]} laid */
  restore(mat, laid) {
    for (const tile of this.tiles.filter((each) => each.place !== "held")) {
      const cells = laid.find((each) => each.colour === tile.colour && each.tile === tile.letter)?.cells;
      const isLaidHere = tile.mat === mat && tile.place === "laid";
      if (cells && !(isLaidHere && keyOf(cells) === keyOf(tile.cells()))) {
        tile.moveTo(mat);
        tile.alignWith(cells);
        tile.place = "laid";
      } else if (!cells && (isLaidHere || (tile.mat === mat && !mat.isActive))) {
        tile.moveTo(null);
      }
    }
  }
}
