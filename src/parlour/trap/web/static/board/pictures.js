// Small pictures that need no board: a position, a row of balls, a goal.
import { picture, staticFile } from "../../../../web/static/page/icons.js";
import { html, svg } from "../../../../web/static/page/render.js";
import { ballsOf, PASS, placeOf } from "../model/squares.js";

/** @param {{cx: number, cy: number}[]} ends In one row or column. */
function arrowPath(...[from, to]) {
  const [x, y] = [Math.sign(to.cx - from.cx) * 0.4, Math.sign(to.cy - from.cy) * 0.4];
  return `M${from.cx} ${from.cy}L${to.cx} ${to.cy}m${y - x} ${x - y}L${to.cx} ${to.cy}l${-x - y} ${-x - y}`;
}

/** @param {string} fen @param {{move?: string, marked?: string[], side?: number, arrow?: string}} look Seen from a side.
 * `move` has been played, and `arrow` is yet to be. */
export function smallBoard(fen, { move = PASS, marked = [], side = 0, arrow = PASS } = {}) {
  /** @param {string} square */
  function at(square) {
    const [file, rank] = placeOf(square);
    return side ? { cx: 8 - file, cy: rank } : { cx: file, cy: 8 - rank };
  }
  const [from, to] = [move.slice(0, 2), move.slice(2)].map(at);
  const balls = [...ballsOf(fen)].map(([square, colour]) =>
    svg("circle", { class: colour, r: 0.42, ...at(square) }),
  );
  return svg(
    "svg",
    { class: "small-board", viewBox: "-.7 -.7 9.4 9.4", "aria-hidden": "true" },
    svg("path", { class: "holes", d: Array.from({ length: 9 }, (_, row) => `M0 ${row}h8.1`).join("") }),
    move !== PASS && svg("path", { class: "trail", d: `M${from.cx} ${from.cy}L${to.cx} ${to.cy}` }),
    ...balls,
    move !== PASS && svg("circle", { class: "landing", r: 0.5, ...to }),
    arrow !== PASS &&
      svg("path", { class: "trail", d: arrowPath(...[arrow.slice(0, 2), arrow.slice(2)].map(at)) }),
    ...marked.map((square) => svg("circle", { class: "marked", r: 0.52, ...at(square) })),
  );
}

/** @param {string} marks Each is `o` or `x` for a ball, or a dot for an empty place. */
export const beads = (marks) =>
  [...marks].map((mark, index) =>
    html("span", { class: `bead ${mark === "." ? "place" : mark}`, "data-key": index + mark }),
  );

/** @param {string} marks As for `beads`. */
export const beadPicture = (marks) =>
  html("span", { class: "beads", "aria-hidden": "true" }, ...beads(marks));

/** @param {string} theme Of puzzles. */
export const themePicture = (theme) => picture(theme, staticFile("art/themes.svg", "trap"));
