// The steps of the journey, which come with the page, and the way into each.
import { unfinishedAt } from "../../../web/static/model/tables.js";
import { page } from "../../../web/static/page/i18n.js";
import { routeTo } from "../../../web/static/players/seats.js";
import { starsOf } from "./model/progress.js";
import { SHORT_GAME } from "./model/rules.js";
import { playComputer } from "./opponent.js";

/** @typedef {import("./model/progress.js").Step} Step */

/** @type {Step[]} */
export const STEPS = page.trap.journey;

export const starsByStep = () => STEPS.map(starsOf);

/** Returns its address. @param {import("./shared.js").Transport} transport @param {Step} step */
export function begin(transport, step) {
  if ("lesson" in step) return `/trap/learn?lesson=${step.lesson}`;
  if ("puzzles" in step) return `/trap/puzzles?set=${step.puzzles.join("-")}`;
  const odds = step.balls ? { seat: 1, balls: step.balls } : null;
  const name = `trap ${step.level}`;
  const left = unfinishedAt(name);
  return left
    ? routeTo(transport, left)
    : playComputer(transport, 0, { ...SHORT_GAME, odds }, `${step.level}`, name);
}

/** @param {import("./shared.js").Transport} transport @param {Step | undefined} step */
export const beginAfter = (transport, step) =>
  step ? begin(transport, STEPS[STEPS.indexOf(step) + 1] ?? step) : "/trap/journey";
