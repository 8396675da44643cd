// Tiles, shapes and scores, in the player's language.
import { minutes } from "../../../web/static/model/time.js";
import { t } from "../../../web/static/page/i18n.js";

/** @param {string} colour */
export const colourName = (colour) =>
  ({ blue: t("blue"), green: t("green"), red: t("red"), yellow: t("yellow") })[colour] ?? "";

/** @param {string} colour @param {string} letter */
export const tileName = (colour, letter) =>
  t("Tile {letter}, {colour}", { colour: colourName(colour), letter });

/** A shape for someone who cannot see it. @param {import("./model/shapes.js").Cell[]} cells */
export function described(cells) {
  const rows = [...new Set(cells.map(([row]) => row))].sort();
  const columnsIn = (/** @type {number} */ row) =>
    cells.filter((cell) => cell[0] === row).map((cell) => cell[1] + 1);
  return rows
    .map((row) =>
      t("row {row}: columns {columns}", { row: row + 1, columns: columnsIn(row).sort().join(", ") }),
    )
    .join("; ");
}

/** @param {import("./model/progress.js").Score} score @param {number} cards */
export const scoreText = ({ solved, time }, cards) =>
  t("{solved} of {cards} in {time}", { solved, cards, time: minutes(time) });

/** @param {string} side */
export const sideName = (side) =>
  ({ simple: t("Two tiles"), advanced: t("Three tiles"), four: t("Four tiles"), five: t("Five tiles") })[
    side
  ] ?? "";

/** @param {string} lesson Its name, or an exercise's kind. */
export const lessonName = (lesson) =>
  ({
    basics: t("First tiles"),
    mirror: t("Mirror twins"),
    lone: t("The lone square"),
    counting: t("Count first"),
    corners: t("Corners first"),
    awkward: t("The awkward tile"),
    fit: t("Which tiles fit?"),
    mend: t("Mend it"),
    ways: t("Find every way"),
    sand: t("Beat the sand"),
  })[lesson] ?? "";

/** @param {"easy" | "mixed" | "hard"} difficulty */
export const difficultyName = (difficulty) =>
  ({ easy: t("Easy"), mixed: t("Mixed"), hard: t("Hard") })[difficulty];
