// Tiles and cards as SVG, one unit to a square. Each colour has its own mark, for those who cannot tell colours apart.
import { setVariables } from "../../../../web/static/page/dom.js";
import { svg } from "../../../../web/static/page/render.js";
import { bounds, cellsOf } from "../model/shapes.js";

/** @typedef {import("../model/shapes.js").Cell} Cell */

/** @type {Record<string, string>} */
const MARKS = {
  blue: "m-.16 0a.16 .16 0 1 0 .32 0a.16 .16 0 1 0-.32 0",
  green: "m0-.21l.21 .37h-.42z",
  red: "m0-.23l.2 .23l-.2 .23l-.2-.23z",
  yellow: "m-.07-.22h.14v.15h.15v.14h-.15v.15h-.14v-.15h-.15v-.14h.15z",
};

/** From a square's top left corner. Each keeps clear of the middle, where the colour's mark is.
 * @type {Record<string, string>} */
const PATTERNS = {
  stitches: "m.15 .15h.7v.7h-.7z",
  waves: "m.1 .16q.1-.12 .2 0t.2 0t.2 0t.2 0m0 .68q-.1 .12-.2 0t-.2 0t-.2 0t-.2 0",
  gems: "m.06 .06l.15 .15h.58l.15-.15m0 .88l-.15-.15h-.58l-.15 .15m.15-.15v-.58m.58 0v.58",
  stripes: "m.08 .22l.14-.14m.2 0l-.34 .34m.7 .5l.14-.14m0-.2l-.34 .34",
  gold: "m.18 .18h0m.64 0h0m0 .64h0m-.64 0h0",
};

/** @param {Cell[]} cells */
const squares = (cells) => cells.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("");

/** @param {Cell[]} cells */
export function outline(cells) {
  const inside = new Set(cells.map(String));
  return cells
    .flatMap(([row, column]) => [
      inside.has(`${row - 1},${column}`) ? "" : `M${column} ${row}h1`,
      inside.has(`${row + 1},${column}`) ? "" : `M${column} ${row + 1}h1`,
      inside.has(`${row},${column - 1}`) ? "" : `M${column} ${row}v1`,
      inside.has(`${row},${column + 1}`) ? "" : `M${column + 1} ${row}v1`,
    ])
    .join("");
}

/** @param {Cell[]} cells @param {string} name */
const patternOn = (cells, name) =>
  svg("path", {
    class: "pattern",
    "data-pattern": name,
    d: cells.map(([row, column]) => `M${column} ${row}${PATTERNS[name]}`).join(""),
  });

/** @param {string} colour @param {Cell[]} cells @param {string | null} [pattern] */
export function piece(colour, cells, pattern) {
  const marks = cells.map(([row, column]) => `M${column + 0.5} ${row + 0.5}${MARKS[colour] ?? ""}`).join("");
  return svg(
    "g",
    { class: `piece ${colour}` },
    svg("path", { class: "halo", d: outline(cells) }),
    svg("path", { class: "body", d: squares(cells) }),
    pattern && Object.hasOwn(PATTERNS, pattern) ? patternOn(cells, pattern) : null,
    svg("path", { class: "marks", d: marks }),
    svg("path", { class: "edge", d: outline(cells) }),
  );
}

/** A picture that CSS sizes by its `--square`. @param {Cell[]} cells @param {SVGElement[]} parts */
export function framed(cells, ...parts) {
  const { top, left, width, height } = bounds(cells);
  const picture = svg(
    "svg",
    { class: "shape", viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": "true" },
    ...parts,
  );
  setVariables(picture, { columns: width, rows: height });
  return picture;
}

/** @param {string} colour @param {Cell[]} cells @param {string | null} [pattern] */
export const tilePicture = (colour, cells, pattern) => framed(cells, piece(colour, cells, pattern));

/** @param {string[]} rows @param {{colour: string, cells: Cell[]}[]} laid @param {string | null} [pattern] */
export function areaPicture(rows, laid = [], pattern = null) {
  const cells = cellsOf(rows);
  const area = [
    svg("path", { class: "area", d: squares(cells) }),
    svg("path", { class: "area-edge", d: outline(cells) }),
  ];
  return framed(cells, ...area, ...laid.map((each) => piece(each.colour, each.cells, pattern)));
}

/** @param {string} colour */
export function markPicture(colour) {
  const mark = svg("path", { d: `M0 0${MARKS[colour]}` });
  return svg("svg", { class: "mark", viewBox: "-.25 -.25 .5 .5", "aria-hidden": "true" }, mark);
}
