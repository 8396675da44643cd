import assert from "node:assert/strict";
import { test } from "node:test";
import * as trap from "../../src/parlour/trap/web/static/model/progress.js";
import * as ubongo from "../../src/parlour/ubongo/web/static/model/progress.js";
import { countOnce, keep, keepTokens, myTables } from "../../src/parlour/web/static/model/tables.js";
import { stored } from "./storage.js";

test("a best is by cards solved, then by time, for each kind of game", () => {
  const kind = { level: "simple", cards: 10, difficulty: "mixed" };
  const offer = (solved, time) => {
    ubongo.offerBest(kind, { solved, time });
    return Object.values(ubongo.bestFor(kind)).join();
  };
  assert.deepEqual(
    [offer(8, 90), offer(7, 10), offer(8, 80), offer(9, 200)],
    ["8,90", "8,90", "8,80", "9,200"],
  );
  assert.equal(ubongo.bestFor({ ...kind, level: "advanced" }), undefined);
});

test("a streak crosses a new year, waits for today, and ends at a gap", () => {
  for (const date of ["2026-12-29", "2026-12-31", "2027-01-01"]) ubongo.keepDaily(date, "first");
  ubongo.keepDaily("2027-01-01", "second");
  assert.deepEqual(
    [1, 2, 3].map((day) => ubongo.streak(new Date(2027, 0, day, 23, 59))),
    [2, 2, 0],
  );
  assert.equal(ubongo.dailies()["2027-01-01"], "first");
});

test("the level that adapts stays among the levels", () => {
  const after = (played, change) => trap.adapt(played, change) ?? trap.adaptedLevel();
  assert.deepEqual([trap.adaptedLevel(), after(2, 1), after(1, -1), after(10, 1)], [2, 3, 1, 10]);
});

test("the next puzzle is the easiest unsolved one, going round", () => {
  const [hard, easy, middling] = [3, 1, 2].map((grade) => ({ id: `p${grade}`, grade }));
  const next = (after, isWanted = () => true) => trap.nextPuzzle([hard, easy, middling], after, isWanted);
  trap.markSolved(easy.id);
  assert.deepEqual([next(null), next(middling), next(hard)], [middling, hard, middling]);
  assert.deepEqual([next(null, (each) => each === easy), next(null, () => false)], [easy, undefined]);
});

test("my tables are those with a seat, newest first, and each counts once", () => {
  for (const [seen, id] of ["old", "new", "watched", "gone"].entries()) keep(id, { seen });
  for (const id of ["old", "old", "new", "gone"]) keepTokens(id, ["token"]);
  keep("gone", { status: "gone" });
  assert.deepEqual(
    myTables().map(([id, { tokens }]) => `${id} ${tokens}`),
    ["new token", "old token"],
  );
  assert.deepEqual([countOnce("old"), countOnce("old")], [true, false]);
});

test("a stored value that cannot be read counts as none", () => {
  stored.set("parlour.trap.adapted", "{");
  assert.equal(trap.adaptedLevel(), 2);
});
