import assert from "node:assert/strict";
import { test } from "node:test";
import {
  fallen,
  newClock,
  paused,
  pressed,
  timesLeft,
  undone,
} from "../../src/parlour/trap/web/static/model/clock.js";
import { standingOf } from "../../src/parlour/ubongo/web/static/model/box.js";

test("a clock charges the side to move, adds its increment, and stands still when paused", () => {
  const running = pressed(pressed(newClock(60, 2), 1, 0), 0, 5000);
  assert.deepEqual(timesLeft(running, 8000), [57_000, 57_000]);
  assert.equal(pressed(running, 0, 6000), running);
  assert.deepEqual(timesLeft(paused(running, 8000), 99_000), [57_000, 57_000]);
  assert.deepEqual([undone(running).turn, timesLeft(undone(running), 99_000)], [0, [55_000, 60_000]]);
  assert.deepEqual([fallen(running, 64_999), fallen(pressed(running, 1, 65_000), 65_000)], [-1, 1]);
  assert.deepEqual(timesLeft(running, 0), [57_000, 60_000]);
});

test("the count ends with its time, or once everyone has finished", () => {
  const steps = [
    { type: "call", at: 0 },
    { type: "slap", seat: 1, at: 9000 },
  ];
  const game = { sitters: [{}, {}], count: 20, steps };
  assert.deepEqual(
    [9000, 28_999, 29_000].map((now) => standingOf(game, now).phase),
    ["count", "count", "ask"],
  );
  steps.push({ type: "slap", seat: 0, at: 9500 });
  assert.equal(standingOf(game, 9500).phase, "ask");
  steps.push({ type: "toggle", seat: 0, at: 9600 }, { type: "settle", at: 9700 });
  assert.deepEqual(standingOf(game, 9800).rounds, [{ finished: [1] }]);
});

test("alone, the stopwatch runs only while a card is face up", () => {
  const steps = [
    ["call", 0],
    ["slap", 4000],
    ["call", 50_000],
    ["settle", 53_000],
    ["call", 70_000],
  ].map(([type, at]) => ({ type, at }));
  const { stopwatch, rounds } = standingOf({ sitters: [{}], count: 20, steps }, 71_000);
  assert.deepEqual([stopwatch, rounds], [8000, [{ finished: [0] }, { finished: [] }]]);
});
