// The lessons that a player has been through. A lesson's fact has its best stars for a version.
import { factsOf, recordFact } from "./facts.js";
import { MAX_STARS } from "./results.js";

export const FIRST_LESSON = "basics";

/** @param {string} game @param {string} lesson */
export const lessonStars = (game, lesson = FIRST_LESSON) =>
  factsOf("lessons").get(`${game}.${lesson}`)?.version ?? 0;

/** Returns the stars of this try. @param {string} game @param {string} lesson @param {number} slips */
export function recordLesson(game, lesson, slips) {
  const stars = Math.max(MAX_STARS - Math.ceil(slips / 2), 1);
  recordFact("lessons", `${game}.${lesson}`, { version: stars, at: Date.now() });
  return stars;
}
