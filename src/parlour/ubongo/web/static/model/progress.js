// Personal bests, the daily streak, how far practice has come, and the stars of the journey.
import { earlier, factsOf, note, oldestFirst } from "../../../../web/static/model/facts.js";
import { lessonStars } from "../../../../web/static/model/lessons.js";
import { MOST_STARS, winsAgainst } from "../../../../web/static/model/results.js";
import { minutes, today } from "../../../../web/static/model/time.js";

/** @typedef {{solved: number, time: number}} Score */
/** @typedef {{level?: string, cards?: number, difficulty?: string, own_tiles?: boolean[] | null}} Options */
/** @typedef {import("../../../../web/static/model/facts.js").Fact} Fact */
/** @typedef {"simple" | "advanced"} Side */
/** @typedef {{side: Side, difficulty: "easy" | "mixed" | "hard", own: boolean}} CardStep */
/** @typedef {{lesson: string} | CardStep | {level: number, side: Side}} Step */

/** Finding tiles among seven is another game than among 28. @param {Options} options */
const kindOf = ({ level, cards, difficulty, own_tiles }) =>
  `${level} ${cards} ${difficulty}${own_tiles?.[0] ? " own" : ""}`;

/** @param {CardStep} step */
export const stepKindOf = ({ side, difficulty, own }) => `${side} ${difficulty}${own ? " own" : ""}`;

/** Keep what a view of one's own solo table shows. @param {import("../types.js").UbongoView} view */
export function noteSolo({ id, version, created, status, options, state }) {
  const opened = Date.parse(created ?? "") || 0;
  const cards = state.results.flat();
  if (status === "over" && state.stage === null && !options.daily) {
    const kind = stepKindOf({
      side: state.levels[0],
      difficulty: options.difficulty,
      own: Boolean(options.own_tiles?.[0]),
    });
    const solved = cards.filter((card) => card.time !== null);
    // A hint is no fault: only the last star asks for cards without one.
    const stars = Math.max(
      solved.filter((card) => !card.hinted).length,
      Math.min(solved.length, MOST_STARS - 1),
    );
    note("ubongo.cards", id, { version, at: opened, kind, stars: Math.min(stars, MOST_STARS) });
  }
  if (state.stage !== null) {
    // A practice that has no date, or no card played, cannot tell how far the player has come since.
    if (opened && cards.length)
      note("ubongo.practice", id, { version, at: opened + state.since, stage: state.stage });
  } else if (status === "over" && options.daily) {
    const marks = cards.map((card) => (card.time === null ? "⬜" : card.hinted ? "💡" : "✅")).join("");
    const result = `Ubongo Mini ${options.daily} ${marks} ${minutes(state.stopwatch ?? 0)}`;
    note("ubongo.daily", id, { version, at: opened, date: options.daily, result });
  } else if (status === "over" && !cards.some((card) => card.hinted)) {
    const kind = kindOf({ ...options, level: state.levels[0] });
    note("ubongo.solo", id, {
      version,
      at: opened,
      kind,
      solved: state.scores[0],
      time: state.stopwatch ?? 0,
    });
  }
}

/** Cards solved rank first, then time. @param {Options} options @returns {Score | undefined} */
export function bestFor(options) {
  /** @type {Record<string, Fact & Score & {kind: string}>} */
  const games = factsOf("ubongo.solo");
  const bests = earlier("ubongo.bests").map((byKind) => byKind[kindOf(options)]);
  return [...bests, ...Object.values(games).filter(({ kind }) => kind === kindOf(options))]
    .filter((score) => score?.solved)
    .sort((one, other) => other.solved - one.solved || one.time - other.time)[0];
}

/** By date, the first try's result, to share. @returns {Record<string, string>} */
export function dailies() {
  /** @type {Record<string, Fact & {date: string, result: string}>} */
  const tries = factsOf("ubongo.daily");
  const firsts = oldestFirst(tries)
    .reverse()
    .map(({ date, result }) => [date, result]);
  return Object.assign(Object.fromEntries(firsts), ...earlier("ubongo.dailies"));
}

/** Days in a row with a card solved, up to today or, while today's set is still to do, yesterday. */
export function streak(now = new Date()) {
  const results = dailies();
  const start = results[today(0, now)] ? 0 : 1;
  let days = 0;
  while (/✅|💡/u.test(results[today(start + days, now)] ?? "")) days++;
  return days;
}

export function practiceStage() {
  /** @type {Record<string, Fact & {stage: number}>} */
  const runs = factsOf("ubongo.practice");
  return oldestFirst(runs).at(-1)?.stage ?? Math.max(0, ...earlier("ubongo.stage").filter(Number.isInteger));
}

/** @param {Step} step */
export function starsOf(step) {
  if ("lesson" in step) return lessonStars("ubongo");
  if ("level" in step) return Math.min(winsAgainst("ubongo", step.level).length, MOST_STARS);
  /** @type {Record<string, Fact & {kind: string, stars: number}>} */
  const games = factsOf("ubongo.cards");
  return Math.max(
    0,
    ...Object.values(games).map(({ kind, stars }) => (kind === stepKindOf(step) ? stars : 0)),
  );
}
