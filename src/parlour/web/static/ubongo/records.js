// Personal bests, the daily streak, and how far practice has come.
import { recall, remember } from "../shared/memory.js";
import { minutes, t, today } from "../shared/words.js";

/** @typedef {{solved: number, time: number}} Score */

/** @returns {Record<string, Score>} */
const bests = () => recall("ubongo.bests", {});

/** @returns {Record<string, string>} By date, the result to share. */
export const dailies = () => recall("ubongo.dailies", {});

/** @param {Record<string, any>} options */
const kindOf = ({ level, cards, difficulty }) => `${level} ${cards} ${difficulty}`;

/** @param {Record<string, any>} options @returns {Score | undefined} */
export const bestFor = (options) => bests()[kindOf(options)];

/** @param {Score} score @param {number} cards */
export const scoreText = ({ solved, time }, cards) =>
  t("{solved} of {cards} in {time}", { solved, cards, time: minutes(time) });

/** Cards solved rank first, then time. @param {Record<string, any>} options @param {Score} score */
export function offerBest(options, score) {
  const best = bestFor(options) ?? { solved: 0, time: 0 };
  if (score.solved > best.solved || (score.solved === best.solved && score.time < best.time)) {
    remember("ubongo.bests", { ...bests(), [kindOf(options)]: score });
  }
}

/** Days in a row up to today or, while today's set is still to do, yesterday. */
export function streak() {
  const start = dailies()[today()] ? 0 : 1;
  let days = 0;
  while (dailies()[today(start + days)]) days++;
  return days;
}

/** Only the first try at a day's set counts. @param {string} date @param {string} result */
export function keepDaily(date, result) {
  remember("ubongo.dailies", { [date]: result, ...dailies() });
}
