// The steps of the journey, which come with the page, and the way into each.
import { unfinishedAt } from "../../../web/static/model/tables.js";
import { page } from "../../../web/static/page/i18n.js";
import { routeTo } from "../../../web/static/players/seats.js";
import { SHORT_GAME, WHOLE_GAME } from "./model/rules.js";
import { playComputer } from "./opponent.js";

/** @typedef {import("./model/progress.js").Step} Step */

/** @type {Step[]} */
export const STEPS = page.trap.journey;

/** The first of the computers that live in a step's region. @param {Step} step */
export const hostOf = ({ region }) =>
  STEPS.flatMap((step) => (step.region === region && "level" in step ? step.level : []))[0];

/** @param {import("./model/progress.js").Match} step */
function optionsFor({ balls, twist }) {
  if (twist === "whole") return WHOLE_GAME;
  const odds = twist === "giving" ? { seat: 0, balls: 1 } : balls ? { seat: 1, balls } : null;
  return { ...SHORT_GAME, odds };
}

/** Returns its address. @param {import("./shared.js").Transport} transport @param {Step} step */
export function begin(transport, step) {
  if ("lesson" in step) return `/trap/learn?lesson=${step.lesson}`;
  if ("puzzles" in step) return `/trap/puzzles?set=${step.puzzles.join("-")}`;
  if ("rush" in step) return `/trap/rush?step=${step.rush.join("-")}`;
  const name = ["trap", step.level, ...(step.twist ? [step.twist] : [])].join(" ");
  const left = unfinishedAt(name);
  return left
    ? routeTo(transport, left)
    : playComputer(transport, 0, optionsFor(step), `${step.level}`, name);
}

/** @param {import("./shared.js").Transport} transport @param {Step | undefined} step */
export const beginAfter = (transport, step) =>
  step ? begin(transport, STEPS[STEPS.indexOf(step) + 1] ?? step) : "/trap/journey";
