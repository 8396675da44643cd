// Draws the figures that a page describes in data attributes.
import { areaPicture, tilePicture } from "../board/pictures.js";
import { moved, turned } from "../model/shapes.js";
import { shapeOf } from "../sets.js";

export function start() {
  for (const figure of document.querySelectorAll("[data-tiles]")) {
    // Each tile is "colour letter turns row column".
    const laid = (figure.getAttribute("data-tiles")?.split(",").filter(Boolean) ?? []).map((text) => {
      const [colour, tile, ...numbers] = text.trim().split(" ");
      const [turns = 0, row = 0, column = 0] = numbers.map(Number);
      return { colour, tile, cells: moved(turned(shapeOf(colour, tile), turns), row, column) };
    });
    const area = figure.getAttribute("data-area");
    figure.append(
      ...(area
        ? [areaPicture(area.split(" "), laid)]
        : laid.map(({ colour, cells }) => tilePicture(colour, cells))),
    );
  }
}
