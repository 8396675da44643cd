// Personal bests, the daily streak, and how far practice has come.
import { factsOf, note, oldestFirst } from "../../../../web/static/model/facts.js";
import { recall } from "../../../../web/static/model/memory.js";
import { minutes, today } from "../../../../web/static/model/time.js";

/** @typedef {{solved: number, time: number}} Score */
/** @typedef {{level?: string, cards?: number, difficulty?: string, own_tiles?: boolean[] | null}} Options */
/** @typedef {import("../../../../web/static/model/facts.js").Fact} Fact */

/** Finding tiles among seven is another game than among 28. @param {Options} options */
const kindOf = ({ level, cards, difficulty, own_tiles }) =>
  `${level} ${cards} ${difficulty}${own_tiles?.[0] ? " own" : ""}`;

/** Keep what a view of one's own solo table shows. @param {import("../types.js").UbongoView} view */
export function noteSolo({ id, version, created, status, options, state }) {
  const opened = Date.parse(created ?? "") || 0;
  const cards = state.results.flat();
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
  /** Kept by the first release, which had no facts. @type {Record<string, Score>} */
  const earlier = recall("ubongo.bests", {});
  return [earlier[kindOf(options)], ...Object.values(games).filter(({ kind }) => kind === kindOf(options))]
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
  return { ...Object.fromEntries(firsts), ...recall("ubongo.dailies", {}) };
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
  return oldestFirst(runs).at(-1)?.stage ?? recall("ubongo.stage", 0);
}
