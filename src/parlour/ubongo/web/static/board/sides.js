// A card's sides, as pictures to choose by.
import { pictureChoices } from "../../../../web/static/page/choices.js";
import { html } from "../../../../web/static/page/render.js";
import { sideName } from "../labels.js";
import { areaPicture } from "./pictures.js";

/** @typedef {import("../model/progress.js").Side} Side */

/** @param {string} text Each cell is a row's digit and a column's. */
const cells = (text) => text.split(" ").map((cell) => [...cell].map(Number));
const COVERS = {
  simple: { area: ["###", "###"], tiles: ["00 01 10", "02 11 12"] },
  advanced: { area: ["###", "###", "###"], tiles: ["00 01 10", "02 11 12", "20 21 22"] },
};

/** Two tiles, or three. @param {Side} side */
export function sidePicture(side, colour = side === "simple" ? "green" : "red") {
  const { area, tiles } = COVERS[side];
  const laid = tiles.map((tile) => ({ colour, cells: cells(tile) }));
  return html("span", { class: "side answer" }, areaPicture(area, laid));
}

/** @param {string} name @param {Side} chosen @param {(side: Side) => unknown} onChoose */
export function sideChoices(name, chosen, onChoose) {
  /** @type {Side[]} */
  const sides = ["simple", "advanced"];
  const choices = sides.map((value) => ({ value, label: sideName(value), picture: sidePicture(value) }));
  return pictureChoices(name, choices, chosen, (side) => onChoose(/** @type {Side} */ (side)));
}
