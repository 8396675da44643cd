// Personal bests, the daily streak, how far practice has come, and the stars of the journey.
import { afterAll, factsOf, oldestFirst, recordFact } from "../../../../web/static/model/facts.js";
import { lessonStars } from "../../../../web/static/model/lessons.js";
import { MAX_STARS, winsAgainst } from "../../../../web/static/model/results.js";
import { minutes, today } from "../../../../web/static/model/time.js";

/** @typedef {{solved: number, time: number}} Score */
/** @typedef {{level?: string, cards?: number, difficulty?: string, own_tiles?: boolean[] | null}} Options */
/** @typedef {import("../../../../web/static/model/facts.js").Fact} Fact */
/** @typedef {(typeof SIDES)[number]} Side */
/** @typedef {{side: Side, difficulty: "easy" | "mixed" | "hard", own: boolean}} CardStep */
/** A rematch counts only wins on its side, or one with more tiles. @typedef {{level: number, side: Side, isRematch?: boolean}} RaceStep */
/** An exercise has a `kind`. @typedef {{lesson: string, kind?: string, tiles?: number}} LessonStep */
/** @typedef {{region: string} & (LessonStep | CardStep | RaceStep)} Step */

export const DAILY_CARDS = 5;
/** From two tiles to five. */
export const SIDES = /** @type {const} */ (["simple", "advanced", "four", "five"]);

/** Finding tiles among seven is another game than among 28. @param {Options} options */
const kindOf = ({ level, cards, difficulty, own_tiles }) =>
  `${level} ${cards} ${difficulty}${own_tiles?.[0] ? " own" : ""}`;

/** @param {CardStep} step */
export const stepKindOf = ({ side, difficulty, own }) => `${side} ${difficulty}${own ? " own" : ""}`;

/** @typedef {import("../types.js").UbongoView} View */

/** @param {View} view */
export const roundsPlayed = ({ state, status }) => state.round - Number(status !== "over");

/** A view shows only the last card until its game is over, so the fact gathers the cards solved with no hint.
 * @param {View} view @param {Fact} fact */
function recordStars(view, fact) {
  const { id, options, state } = view;
  const kind = stepKindOf({
    side: state.levels[0],
    difficulty: options.difficulty,
    own: Boolean(options.own_tiles?.[0]),
  });
  const first = roundsPlayed(view) - state.results.length;
  const shown = state.results.flatMap(([card], index) =>
    card.time === null || card.hinted ? [] : first + index,
  );
  const unaided = [...new Set([...(factsOf("ubongo.cards").get(id)?.unaided ?? []), ...shown])].slice(
    0,
    MAX_STARS,
  );
  // A hint is no error: only the last star asks for cards without one.
  const stars = Math.max(unaided.length, Math.min(state.scores[0], MAX_STARS - 1));
  recordFact("ubongo.cards", id, { ...fact, kind, stars, unaided });
}

/** An old practice that is taken up again counts only once it has caught up. @param {View} view @param {View} before */
function recordPractice({ id, version, state }, before) {
  if ((before.state.stage ?? 0) >= practiceStage())
    recordFact("ubongo.practice", id, {
      version,
      at: afterAll("ubongo.practice", Date.now()),
      stage: state.stage,
    });
}

/** @param {View} view @param {Fact} fact */
function recordDaily({ id, status, options, state }, fact) {
  const marks = state.results
    .map(([card]) => (card.time === null ? "⬜" : card.hinted ? "💡" : "✅"))
    .join("");
  const result =
    status === "over" ? `Ubongo Mini ${options.daily} ${marks} ${minutes(state.stopwatch ?? 0)}` : "";
  recordFact("ubongo.daily", id, { ...fact, date: options.daily, result, solved: state.scores[0] });
}

/** Keep what a view of one's own solo table shows, card by card, so that leaving halfway loses nothing.
 * @param {View} view @param {View | null} before The one that this page showed last. */
export function recordSolo(view, before) {
  const { id, version, created, status, options, state } = view;
  const isNewCard = before !== null && roundsPlayed(view) > roundsPlayed(before);
  if (state.stage !== null) return void (isNewCard && recordPractice(view, before));
  if (!roundsPlayed(view) || (before && !isNewCard)) return;
  const fact = { version, at: Date.parse(created ?? "") || 0 };
  if (options.daily) return recordDaily(view, fact);
  recordStars(view, fact);
  if (
    status !== "over" ||
    typeof options.challenge === "number" ||
    state.results.some(([card]) => card.hinted)
  )
    return;
  const kind = kindOf({ ...options, level: state.levels[0] });
  recordFact("ubongo.solo", id, { ...fact, kind, solved: state.scores[0], time: state.stopwatch ?? 0 });
}

/** Cards solved rank first, then time. @param {Options} options @returns {Score | undefined} */
export function bestFor(options) {
  return [...factsOf("ubongo.solo").values()]
    .filter(({ kind, solved }) => solved && kind === kindOf(options))
    .sort((one, other) => other.solved - one.solved || one.time - other.time)[0];
}

/** By date, the first try. Its `result`, to share, is empty until it is over.
 * @returns {Record<string, {id?: string, result: string, solved?: number}>} */
export function dailies() {
  const firsts = new Map();
  for (const each of oldestFirst(factsOf("ubongo.daily"))) {
    const { result = "", solved = 0 } = firsts.get(each.date) ?? {};
    // A try that was deleted halfway leaves the result to the next.
    if (!result) firsts.set(each.date, { ...each, solved: Math.max(solved, each.solved ?? 0) });
  }
  return Object.fromEntries(firsts);
}

/** Days in a row with a card solved, up to today or, while today's set is still to do, yesterday. */
export function streak(now = new Date()) {
  const tries = dailies();
  /** @param {number} daysAgo */
  const counts = (daysAgo) => {
    const { solved = 0, result = "" } = tries[today(daysAgo, now)] ?? {};
    return solved > 0 || /✅|💡/u.test(result);
  };
  const start = counts(0) || tries[today(0, now)]?.result ? 0 : 1;
  let days = 0;
  while (counts(start + days)) days++;
  return days;
}

/** @returns {number} */
export const practiceStage = () => oldestFirst(factsOf("ubongo.practice")).at(-1)?.stage ?? 0;

/** A side may be chosen at the table, so a game's options do not tell it.
 * @param {string} id @param {Side} side @param {import("../../../../web/static/model/player_data.js").PlayerData} player */
export function recordSide(id, side, player) {
  if (side !== SIDES[0]) recordFact("ubongo.sides", id, { version: 1, at: 0, side }, player);
}

/** @param {RaceStep} step @param {Side} side */
export const countsFor = (step, side) => !step.isRematch || SIDES.indexOf(side) >= SIDES.indexOf(step.side);

/** @param {RaceStep} step */
function winsAt(step) {
  if (!step.isRematch) return winsAgainst("ubongo", step.level);
  return [...factsOf("ubongo.sides")].filter(([id, { side }]) => {
    const game = factsOf("games").get(id);
    return game?.result === "won" && game.against.includes(step.level) && countsFor(step, side);
  });
}

/** @param {Step} step */
export function starsOf(step) {
  if ("lesson" in step) return lessonStars("ubongo", step.lesson);
  if ("level" in step) return Math.min(winsAt(step).length, MAX_STARS);
  const games = [...factsOf("ubongo.cards").values()].filter(({ kind }) => kind === stepKindOf(step));
  return games.reduce((most, { stars }) => Math.max(most, stars), 0);
}
