// The steps of the journey, which come with the page, and the way into each.
import { MAX_STARS } from "../../../web/static/model/results.js";
import { unfinishedAt } from "../../../web/static/model/tables.js";
import { page } from "../../../web/static/page/i18n.js";
import { openTable, routeTo } from "../../../web/static/players/seats.js";
import { stepKindOf } from "./model/progress.js";

/** @typedef {import("./model/progress.js").Step} Step */

/** @type {Step[]} */
export const STEPS = page.ubongo.journey;

/** The computer that lives in a step's region. @param {Step} step */
export const hostOf = ({ region }) =>
  STEPS.flatMap((step) => (step.region === region && "level" in step ? step.level : []))[0];

/** Returns its address. @param {import("./shared.js").Transport} transport @param {Step} step */
export function begin(transport, step) {
  if ("lesson" in step) return `/ubongo/learn?lesson=${step.lesson}`;
  const name = "level" in step ? `${step.level}${step.isRematch ? ` ${step.side}` : ""}` : stepKindOf(step);
  const notes = { step: `ubongo ${name}` };
  const left = unfinishedAt(notes.step);
  if (left) return routeTo(transport, left);
  if ("level" in step) {
    const seats = ["human", `computer:${step.level}`];
    return openTable(transport, { game: "ubongo", seats, options: { level: step.side } }, undefined, notes);
  }
  const options = { level: step.side, difficulty: step.difficulty, own_tiles: [step.own], cards: MAX_STARS };
  return openTable(transport, { game: "ubongo", seats: ["human"], options }, undefined, notes);
}

/** @param {import("./shared.js").Transport} transport @param {Step} step */
export const beginAfter = (transport, step) => begin(transport, STEPS[STEPS.indexOf(step) + 1] ?? step);
