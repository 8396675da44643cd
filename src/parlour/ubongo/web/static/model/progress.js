// Personal bests, the daily streak, and how far practice has come.
import { recall, remember } from "../../../../web/static/model/memory.js";
import { today } from "../../../../web/static/model/time.js";

/** @typedef {{solved: number, time: number}} Score */

/** @typedef {{level?: string, cards?: number, difficulty?: string}} Options */

/** @returns {Record<string, Score>} */
const bests = () => recall("ubongo.bests", {});

/** @returns {Record<string, string>} By date, the result to share. */
export const dailies = () => recall("ubongo.dailies", {});

/** @param {Options} options */
const kindOf = ({ level, cards, difficulty }) => `${level} ${cards} ${difficulty}`;

/** @param {Options} options @returns {Score | undefined} */
export const bestFor = (options) => bests()[kindOf(options)];

/** Cards solved rank first, then time. @param {Options} options @param {Score} score */
export function offerBest(options, score) {
  const best = bestFor(options) ?? { solved: 0, time: 0 };
  if (score.solved > best.solved || (score.solved === best.solved && score.time < best.time)) {
    remember("ubongo.bests", { ...bests(), [kindOf(options)]: score });
  }
}

/** Days in a row up to today or, while today's set is still to do, yesterday. */
export function streak(now = new Date()) {
  const start = dailies()[today(0, now)] ? 0 : 1;
  let days = 0;
  while (dailies()[today(start + days, now)]) days++;
  return days;
}

/** Only the first try at a day's set counts. @param {string} date @param {string} result */
export function keepDaily(date, result) {
  remember("ubongo.dailies", { [date]: result, ...dailies() });
}

export const practiceStage = () => recall("ubongo.stage", 0);

/** @param {number} stage */
export function keepPracticeStage(stage) {
  remember("ubongo.stage", stage);
}
