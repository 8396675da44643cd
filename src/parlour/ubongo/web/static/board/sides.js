// A card's sides, as pictures to choose by.

import { pictureChoices } from "../../../../web/static/page/choices.js";
import { setVariables } from "../../../../web/static/page/dom.js";
import { html } from "../../../../web/static/page/render.js";
import { sideName } from "../labels.js";
import { SIDES } from "../model/progress.js";
import { areaPicture } from "./pictures.js";

/** @typedef {import("../model/progress.js").Side} Side */

/** @param {string} text Each cell is a row's digit and a column's. */
const cells = (text) => text.split(" ").map((cell) => [...cell].map(Number));
const COVERS = {
  simple: { area: ["###", "###"], tiles: ["00 01 10", "02 11 12"] },
  advanced: { area: ["###", "###", "###"], tiles: ["00 01 10", "02 11 12", "20 21 22"] },
  four: { area: ["####", "####", "####"], tiles: ["00 01 10", "02 03 13", "11 20 21", "12 22 23"] },
  five: {
    area: ["#####", "#####", "#####"],
    tiles: ["00 10 20", "01 02 11", "03 04 14", "12 21 22", "13 23 24"],
  },
};

const COLOURS = { simple: "green", advanced: "red", four: "blue", five: "yellow" };

/** A card covered by so many tiles. @param {Side} side */
export function sidePicture(side, colour = COLOURS[side]) {
  const { area, tiles } = COVERS[side];
  const laid = tiles.map((tile) => ({ colour, cells: cells(tile) }));
  const picture = html("span", { class: "side answer" }, areaPicture(area, laid));
  setVariables(picture, { across: area[0].length });
  return picture;
}

export const allSides = () =>
  SIDES.map((value) => ({ value, label: sideName(value), picture: sidePicture(value) }));

/** @param {string} name @param {Side} chosen @param {(side: Side) => unknown} onChoose */
export const sideChoices = (name, chosen, onChoose) =>
  pictureChoices(name, allSides(), chosen, (side) => onChoose(/** @type {Side} */ (side)));
