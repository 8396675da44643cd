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
export function goalName(rules) {
  if (!winsAsPrinted(rules)) return t("First to take {count}", { count: ballsToTake(rules) });
  return rules.winning_lead ? t("Whole game") : t("As printed");
}

/** @param {string} lesson */
export const lessonName = (lesson) =>
  ({
    basics: t("First slides"),
    take: t("Find the catch"),
    spot: t("See the danger"),
    escape: t("Get safe"),
    fork: t("Two at once"),
    finish: t("Finish the game"),
    sweep: t("The back row"),
    bait: t("Open a gap"),
    chase: t("No way out"),
    sacrifice: t("Give to win"),
  })[lesson] ?? "";

/** By theme of puzzles, its name and its task. @type {Record<string, {name: string, task: string}>} */
export const THEMES = {
  trap: { name: t("Trapping"), task: t("Find the best trap.") },
  enter: { name: t("Entering"), task: t("Step between, and come out ahead.") },
  defend: { name: t("Defending"), task: t("You are threatened. Find the one good defence.") },
  double: { name: t("Double threat"), task: t("Make two threats at once, then take.") },
  finish: { name: t("Finishing"), task: t("Win the game.") },
  sweep: { name: t("Sweep"), task: t("Sweep the back row.") },
  chase: { name: t("Chase"), task: t("Give a ball no way out, then take.") },
  sacrifice: { name: t("Sacrifice"), task: t("Give something up, and win more back.") },
  bait: { name: t("Bait"), task: t("Lure a ball next to a gap, then step in.") },
  ending: { name: t("Exact ending"), task: t("Only one way wins. Find every step.") },
};
