import { clamp } from "../../../../web/static/model/numbers.js";
import { ARROWS } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { announce } from "../../../../web/static/page/notices.js";
import { rotated } from "../model/layout.js";
import { bounds, moved } from "../model/shapes.js";

/** @typedef {import("./stage.js").Stage} Stage */
/** @typedef {import("./tile.js").Tile} Tile */

/** Roving tabindex: Tab stops at one tile of the middle, and at each tile on a mat. @param {Stage} stage */
export function updateRovingTabindex(stage) {
  const middle = stage.tiles.filter((tile) => tile.place === "middle");
  const stop =
    middle.find((tile) => tile.element === document.activeElement) ??
    middle.find((tile) => tile.element.tabIndex === 0) ??
    middle[0];
  for (const tile of stage.tiles)
    tile.element.tabIndex = stage.matFor(tile) && (tile === stop || tile.mat) ? 0 : -1;
}

/** Keep a held tile on the grid, and within a square of the area.
 * @param {Stage} stage @param {Tile} tile @param {{x: number, y: number}} step */
function nudge(stage, tile, step) {
  const area = tile.mat?.card?.area ?? [""];
  const { top, left, width, height } = bounds(tile.cells());
  const down = clamp(top + step.y, 0, Math.max(area.length - height, 0)) - top;
  const right = clamp(left + step.x, 0, Math.max(area[0].length - width, 0)) - left;
  tile.alignWith(moved(tile.cells(), down, right));
  stage.paint();
  announce(
    `${tile.description()}. ${stage.fits(tile, tile.cells()) ? t("It fits here.") : t("It does not fit here.")}`,
  );
}

/** @param {Stage} stage @param {Tile} tile */
function press(stage, tile) {
  const mat = stage.matFor(tile);
  if (!mat) return;
  if (tile.place === "held") {
    stage.drop(tile, 0.1);
    return announce(tile.description());
  }
  const wasOnMat = tile.mat === mat;
  stage.pickUp(tile, mat);
  if (!wasOnMat) tile.centre = { x: 0, y: 0 };
  nudge(stage, tile, { x: 0, y: 0 });
}

/** The nearest tile in a direction, or else the first one of the next row. @param {Stage} stage @param {Tile} from @param {number[]} arrow */
function neighbour(stage, from, [x, y]) {
  const inOrder = stage.tiles.filter((tile) => tile.place === "middle" || tile === from);
  inOrder.sort((one, other) => one.slot.y - other.slot.y || one.slot.x - other.slot.x);
  if (x) return inOrder.at((inOrder.indexOf(from) + x) % inOrder.length);
  const distance = (/** @type {Tile} */ tile) =>
    Math.hypot(tile.slot.x - from.slot.x, tile.slot.y - from.slot.y);
  return inOrder
    .filter((tile) => (tile.slot.y - from.slot.y) * y > 1)
    .sort((one, other) => distance(one) - distance(other))[0];
}

/** @param {Stage} stage */
export function listenToKeys(stage) {
  const { tileLayer } = stage;
  tileLayer.addEventListener("focusin", () => updateRovingTabindex(stage));
  tileLayer.addEventListener("focusout", (event) => {
    const tile = stage.tileAt(event.target);
    if (tile?.place === "held" && !tile.element.classList.contains("dragged")) stage.drop(tile, 0.1);
  });
  // Enter, Space and a screen reader all click without a pointer.
  tileLayer.addEventListener("click", (event) => {
    const tile = stage.tileAt(event.target);
    if (tile && event.detail === 0) press(stage, tile);
  });
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.activeElement?.closest("dialog, select"))
      return;
    const focused = stage.tileAt(event.target);
    const hovered = stage.tileAt(tileLayer.querySelector(":hover"));
    if (ARROWS[event.key] || event.key === "Tab") stage.drag.isPointing = false;
    const pointedAt =
      stage.drag.inMouse() ??
      (focused?.place === "held" ? focused : (stage.drag.isPointing && hovered) || focused || hovered);
    const [arrow, key] = [ARROWS[event.key], event.key.toLowerCase()];
    if (key === "r" && pointedAt) {
      stage.turn(pointedAt, event.shiftKey ? -1 : 1);
      if (pointedAt.place === "held" && !stage.drag.inMouse()) nudge(stage, pointedAt, { x: 0, y: 0 });
      else announce(pointedAt.description());
    } else if (!focused || !stage.matFor(focused)) {
      return;
    } else if (arrow && focused.place === "held") {
      nudge(stage, focused, rotated(arrow[0], arrow[1], -(focused.mat?.box.quarter ?? 0)));
    } else if (arrow) {
      neighbour(stage, focused, arrow)?.element.focus();
    } else if (key === "escape") {
      stage.putBack(focused);
    } else if (key === "s") {
      announce(stage.matFor(focused)?.description() ?? "");
    } else {
      return;
    }
    event.preventDefault();
  });
}
