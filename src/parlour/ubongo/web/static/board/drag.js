import { clamp } from "../../../../web/static/model/numbers.js";
import { fingerLift, rotated } from "../model/layout.js";

/** @typedef {import("./tile.js").Tile} Tile */
/** @typedef {{tile: Tile, x: number, y: number, type: string, grip: {x: number, y: number} | null}} Press */

const SLOP = 7;
const WHEEL_REST_MS = 160;

/** Pointer input on the stage. Each finger drags a tile of its own. */
export class Drag {
  /** @type {Map<number, Press>} */ #presses = new Map();
  /** Whether the mouse has moved since a key last chose a tile. */ isPointing = false;
  #wheelAt = 0;
  #lastPointer = "";

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
    const { root } = stage;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("pointercancel", (event) => this.#cancel(event.pointerId));
    root.addEventListener(
      "lostpointercapture",
      (event) => event.target === root && this.#cancel(event.pointerId),
    );
    addEventListener("blur", () => this.cancelAll());
    root.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      const tile = this.inMouse() ?? stage.tileAt(event.target);
      if (tile && this.#lastPointer !== "touch") stage.turn(tile, 1);
    });
    root.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  inMouse() {
    return [...this.#presses.values()].find((press) => press.type === "mouse")?.tile;
  }

  /** @param {PointerEvent} event */
  #point(event) {
    const { left, top, width, height } = this.stage.root.getBoundingClientRect();
    return {
      x: clamp(event.clientX - left, 0, width),
      y: clamp(event.clientY - top, 0, height),
    };
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const tile = this.inMouse() ?? this.stage.tileAt(event.target);
    if (!tile || event.ctrlKey) return;
    event.preventDefault();
    if (event.timeStamp - this.#wheelAt < WHEEL_REST_MS) return;
    this.#wheelAt = event.timeStamp;
    this.stage.turn(tile, event.deltaY < 0 ? -1 : 1);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { stage } = this;
    this.#lastPointer = event.pointerType;
    if (event.button !== 0) return;
    // A first finger down means that any earlier touch has ended, whether or not we were told.
    for (const [id, press] of this.#presses)
      if (event.isPrimary && press.type === event.pointerType) this.#cancel(id);
    const tile = stage.tileAt(event.target);
    const isInHand = (/** @type {Tile | null} */ each) =>
      [...this.#presses.values()].some((press) => press.tile === each);
    if (tile && isInHand(tile)) return stage.turn(tile, 1);
    if (tile && stage.matFor(tile)) {
      this.#presses.set(event.pointerId, {
        tile,
        x: event.clientX,
        y: event.clientY,
        type: event.pointerType,
        grip: null,
      });
      stage.root.setPointerCapture(event.pointerId);
      return;
    }
    // For those who cannot drag: tap a tile, then tap where it should go.
    const mat = stage.mats.find(
      (each) => event.target instanceof Node && each.cardElement.contains(event.target),
    );
    const chosen = mat?.chosen;
    if (!chosen || chosen.place === "laid" || !mat || mat !== stage.matFor(chosen) || isInHand(chosen))
      return;
    stage.pickUp(chosen, mat);
    chosen.centre = mat.fromStage(this.#point(event));
    stage.drop(chosen);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    this.isPointing = event.pointerType === "mouse";
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    const { tile } = press;
    const mat = this.stage.matFor(tile);
    if (!mat) return this.#cancel(event.pointerId);
    const point = this.#point(event);
    if (!press.grip) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < SLOP) return;
      const start = { x: point.x + press.x - event.clientX, y: point.y + press.y - event.clientY };
      const centre = tile.mat?.toStage(tile.centre) ?? start;
      press.grip = { x: centre.x - start.x, y: centre.y - start.y };
      this.stage.pickUp(tile, mat);
      tile.element.classList.add("dragged");
    }
    const { clientWidth, clientHeight } = this.stage.root;
    const room = [clientHeight - point.y, point.x, point.y, clientWidth - point.x][mat.box.quarter];
    const lift = rotated(0, press.type === "touch" ? -fingerLift(room) : 0, mat.box.quarter);
    tile.centre = mat.fromStage({ x: point.x + press.grip.x + lift.x, y: point.y + press.grip.y + lift.y });
    tile.position(mat.square);
  }

  /** @param {number} id */
  #release(id) {
    const press = this.#presses.get(id);
    this.#presses.delete(id);
    press?.tile.element.classList.remove("dragged");
    return press;
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#move(event);
    const press = this.#release(event.pointerId);
    if (press?.grip) this.stage.drop(press.tile);
    else if (press) this.stage.turn(press.tile, 1);
  }

  /** @param {number} id */
  #cancel(id) {
    const press = this.#release(id);
    if (press?.grip) this.stage.putBack(press.tile);
  }

  cancelAll() {
    for (const id of [...this.#presses.keys()]) this.#cancel(id);
  }
}
