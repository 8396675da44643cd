import assert from "node:assert/strict";
import { test } from "node:test";
import { fairerOdds } from "../../src/parlour/trap/web/static/model/odds.js";
import * as trap from "../../src/parlour/trap/web/static/model/progress.js";
import { START } from "../../src/parlour/trap/web/static/model/squares.js";
import * as ubongo from "../../src/parlour/ubongo/web/static/model/progress.js";
import { mergedFact } from "../../src/parlour/web/static/model/facts.js";
import { mine } from "../../src/parlour/web/static/model/player_data.js";
import { gamesOf, recordResult } from "../../src/parlour/web/static/model/results.js";
import { myTables, saveTable, saveTokens } from "../../src/parlour/web/static/model/tables.js";
import { stored } from "./storage.js";

const KIND = { level: "simple", cards: 10, difficulty: "mixed" };
let tables = 0;

/** The view of a finished solo table, opened after every one before. */
function played(options, state) {
  const results = (state.times ?? [1]).map((time) => [{ time, hinted: state.hinted }]);
  const scores = [results.filter(([card]) => card.time !== null).length];
  const whole = {
    stage: null,
    stopwatch: 0,
    levels: ["simple"],
    results,
    round: results.length,
    scores,
    ...state,
  };
  const created = new Date(2027, 0, 1, 0, ++tables).toISOString();
  const view = { id: `${tables}`, version: 9, created, status: "over", options, state: whole };
  ubongo.recordSolo(view, null);
  return view;
}

/** A solo table in play. Each call finishes a card on the page, and returns the view. */
function soloTable(options, stage = null) {
  const state = { stage, levels: ["simple"], results: [], round: 1, scores: [0] };
  let view = { id: `${++tables}`, version: 1, created: null, status: "playing", options, state };
  return (card = { time: 1 }, next = stage) => {
    const before = view;
    const scores = [before.state.scores[0] + Number(card.time !== null)];
    const changes = { stage: next, results: [[card]], round: before.state.round + 1, scores };
    view = { ...before, version: before.version + 3, state: { ...state, ...changes } };
    ubongo.recordSolo(view, before);
    return view;
  };
}

/** A finished game against a computer, from the first seat. */
function playedTrap(level, winner, options = {}, adapts = false) {
  const [id, created] = [`${++tables}`, new Date(2027, 0, 1, 0, tables).toISOString()];
  const seats = [{ kind: "human" }, { kind: `computer:${level}` }];
  saveTable(id, { seat: 0, adapts });
  recordResult({
    id,
    game: "trap",
    status: "over",
    seats,
    winners: [winner],
    created,
    options: { fen: START, lose_at: 5, ...options },
  });
  return id;
}

test("a best is by cards solved, then by time, for each kind of game, and never with a hint", () => {
  const best = (solved, stopwatch, options, hinted) => {
    played({ ...KIND, ...options }, { scores: [solved], stopwatch, hinted });
    return `${ubongo.bestFor(KIND).solved} ${ubongo.bestFor(KIND).time}`;
  };
  assert.deepEqual([best(8, 90), best(7, 10), best(8, 80), best(9, 200)], ["8 90", "8 90", "8 80", "9 200"]);
  assert.deepEqual([best(10, 1, { own_tiles: [true] }), best(10, 1, {}, true)], ["9 200", "9 200"]);
  assert.equal(ubongo.bestFor({ ...KIND, level: "advanced" }), undefined);
});

test("a streak crosses a new year, waits for today, and ends at a day with nothing solved", () => {
  played({ daily: "2026-12-30" }, { times: [null, null] });
  for (const daily of ["2026-12-29", "2026-12-30", "2026-12-31", "2027-01-01"]) played({ daily }, {});
  assert.deepEqual(
    [1, 2, 3].map((day) => ubongo.streak(new Date(2027, 0, day, 23, 59))),
    [2, 2, 0],
  );
  assert.equal(ubongo.dailies()["2026-12-30"].result, "Ubongo Mini 2026-12-30 ⬜⬜ 0:00");
});

test("looking at an old game again changes nothing", () => {
  const views = [
    soloTable({}, 0)(undefined, 1),
    soloTable({}, 1)(undefined, 5),
    played(KIND, { scores: [3] }),
  ];
  const before = stored(mine());
  for (const view of views.reverse()) {
    ubongo.recordSolo(view, null);
    ubongo.recordSolo({ ...view, version: view.status === "over" ? view.version : 99 }, view);
  }
  assert.deepEqual([stored(mine()), ubongo.practiceStage()], [before, 5]);
});

test("an old practice that is played on lowers no stage, and counts once it has caught up", () => {
  const old = soloTable({}, 0);
  old(undefined, 1);
  soloTable({}, 1)(undefined, 3);
  const stages = [2, 3, 4, 3].map((stage) => old(undefined, stage) && ubongo.practiceStage());
  assert.deepEqual(stages, [3, 3, 4, 3]);
});

test("cards count as they are solved, for the streak and for a step's stars", () => {
  const [daily, cards] = [soloTable({ daily: "2027-01-02" }), soloTable(KIND)];
  played({ daily: "2027-01-01" }, {});
  const streaks = [{ time: null }, { time: 1 }].map(
    (card) => daily(card) && ubongo.streak(new Date(2027, 0, 2)),
  );
  assert.deepEqual(streaks, [1, 2]);
  const step = { side: "simple", difficulty: "mixed", own: false };
  const given = [{ time: 1 }, { time: 1, hinted: true }, { time: 1 }, { time: 1 }];
  assert.deepEqual(
    given.map((card) => cards(card) && ubongo.starsOf(step)),
    [1, 2, 2, 3],
  );
});

test("a try at today's five that was never finished leaves the result to the next", () => {
  soloTable({ daily: "2027-01-02" })();
  for (const times of [[null], [1]]) played({ daily: "2027-01-02" }, { times });
  const { result } = ubongo.dailies()["2027-01-02"];
  assert.deepEqual([result, ubongo.streak(new Date(2027, 0, 2))], ["Ubongo Mini 2027-01-02 ⬜ 0:00", 1]);
});

test("of two facts the later version counts, in either order", () => {
  const [early, late, twin] = [{ version: 2 }, { version: 5, at: 1 }, { version: 5, at: 2 }];
  for (const other of [early, twin, undefined]) assert.equal(mergedFact(other, late), late);
  for (const other of [early, twin]) assert.equal(mergedFact(late, other), late);
});

test("a game that has just ended is the latest, though an earlier one is dated next year", () => {
  const seats = [{ kind: "human" }, { kind: "computer:4" }];
  for (const [id, created, winner] of [
    ["fast", "2028-01-01", 0],
    ["right", "2027-01-01", 1],
  ]) {
    saveTable(id, { seat: 0, adapts: true });
    recordResult({ id, game: "trap", status: "over", seats, winners: [winner], created }, mine(), true);
  }
  assert.equal(gamesOf("trap").at(-1).id, "right");
});

test("an opponent gives a star a win, one in all with extra odds, and none from a set position", () => {
  const stars = (...games) =>
    games.map((game) => playedTrap(4, ...game) && trap.starsOf({ level: 4, balls: 0 }));
  const given = { odds: { seat: 1, balls: 1 } };
  assert.deepEqual(
    stars([1], [0, { fen: "set" }], [0, given], [0, given], [0], [0], [0]),
    [0, 0, 1, 1, 2, 3, 3],
  );
});

test("three games that go one way bring one more ball from the winner, in the rematch's seats", () => {
  const offers = (winner, odds) =>
    [1, 2, 3].map(() => playedTrap(2, winner, { odds }) && fairerOdds(gamesOf("trap"))?.odds);
  const balls = (seat, count) => ({ seat, balls: count, seconds: null });
  assert.deepEqual(offers(0, null), [undefined, undefined, balls(1, 1)]);
  assert.deepEqual(offers(1, null), [undefined, undefined, balls(0, 1)]);
  assert.deepEqual(offers(1, balls(1, 1)), [undefined, undefined, balls(0, 2)]);
  assert.deepEqual(offers(0, balls(1, 1)), [undefined, undefined, null]);
  assert.deepEqual(offers(0, balls(0, 3)), [undefined, undefined, undefined]);
});

test("three cards give three stars, and a hint holds back only the last", () => {
  const step = { side: "simple", difficulty: "mixed", own: false };
  const stars = (times, hinted) => played(KIND, { times, hinted }) && ubongo.starsOf(step);
  assert.deepEqual(
    [stars([1, null, null]), stars([1, 1, 1], true), stars([1, 1, 1]), stars([null])],
    [1, 2, 3, 3],
  );
});

test("my tables are those with a seat, newest first", () => {
  for (const [seen, id] of ["old", "new", "watched", "gone"].entries()) saveTable(id, { seen });
  for (const id of ["old", "old", "new", "gone"]) saveTokens(id, ["token"]);
  saveTable("gone", { status: "gone" });
  assert.deepEqual(
    myTables().map(([id, { tokens }]) => `${id} ${tokens}`),
    ["new token", "old token"],
  );
});
