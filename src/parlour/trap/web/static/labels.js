// Moves and sides, in the player's language.
import { listed, t } from "../../../web/static/page/i18n.js";
import { ballsToTake, winsAsPrinted } from "./model/rules.js";
import { PASS } from "./model/squares.js";

/** @param {string} move */
export const written = (move) => (move === PASS ? t("pass") : `${move.slice(0, 2)}–${move.slice(2)}`);

/** @param {number} side */
export const sideName = (side) => (side ? t("Dark") : t("Light"));

/** @param {string} name @param {string} move @param {string[]} captured */
export function spoken(name, move, captured) {
  const slide = t("{name} moves from {from} to {to}.", { name, from: move.slice(0, 2), to: move.slice(2) });
  return captured.length ? `${slide} ${t("Taken: {squares}.", { squares: listed(captured) })}` : slide;
}

/** @param {import("./model/rules.js").Rules} rules */
export const goalName = (rules) =>
  winsAsPrinted(rules) ? t("Whole game") : t("First to take {count}", { count: ballsToTake(rules) });

/** @param {string} lesson */
export const lessonName = (lesson) =>
  ({
    basics: t("First slides"),
    take: t("Find the catch"),
    spot: t("See the danger"),
    escape: t("Get safe"),
    fork: t("Two at once"),
    finish: t("Finish the game"),
  })[lesson] ?? "";
