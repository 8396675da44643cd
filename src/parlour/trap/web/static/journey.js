// The steps of the journey, which come with the page, and the way into each.
import { page } from "../../../web/static/page/words.js";
import { starsOf } from "./model/progress.js";
import { SHORT_GAME } from "./model/rules.js";
import { playComputer } from "./opponent.js";

/** @typedef {import("./model/progress.js").Step} Step */

/** @type {Step[]} */
export const STEPS = page.trap.journey;

export const starsByStep = () => STEPS.map(starsOf);

/** Returns its address. @param {import("./seam.js").Transport} transport @param {Step} step */
export function begin(transport, step) {
  if ("lesson" in step) return `/trap/learn?lesson=${step.lesson}`;
  if ("puzzles" in step) return `/trap/puzzles?set=${step.puzzles.join("-")}`;
  const odds = step.balls ? { seat: 1, balls: step.balls } : null;
  return playComputer(transport, 0, { lose_at: SHORT_GAME, odds }, `${step.level}`);
}

/** @param {import("./seam.js").Transport} transport @param {Step | undefined} step */
export const beginAfter = (transport, step) =>
  step ? begin(transport, STEPS[STEPS.indexOf(step) + 1] ?? step) : "/trap/journey";
