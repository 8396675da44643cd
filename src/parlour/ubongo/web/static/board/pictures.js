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

/** @param {string} colour @param {Cell[]} cells */
export function piece(colour, cells) {
  const marks = cells.map(([row, column]) => `M${column + 0.5} ${row + 0.5}${MARKS[colour] ?? ""}`).join("");
  return svg(
    "g",
    { class: `piece ${colour}` },
    svg("path", { class: "halo", d: outline(cells) }),
    svg("path", { class: "body", d: squares(cells) }),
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

/** @param {string} colour @param {Cell[]} cells */
export const tilePicture = (colour, cells) => framed(cells, piece(colour, cells));

/** @param {string[]} rows @param {{colour: string, cells: Cell[]}[]} laid */
export function areaPicture(rows, laid = []) {
  const cells = cellsOf(rows);
  const area = [
    svg("path", { class: "area", d: squares(cells) }),
    svg("path", { class: "area-edge", d: outline(cells) }),
  ];
  return framed(cells, ...area, ...laid.map((each) => piece(each.colour, each.cells)));
}

/** @param {string} colour */
export function markPicture(colour) {
  const mark = svg("path", { d: `M0 0${MARKS[colour]}` });
  return svg("svg", { class: "mark", viewBox: "-.25 -.25 .5 .5", "aria-hidden": "true" }, mark);
}
