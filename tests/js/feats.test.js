import assert from "node:assert/strict";
import { test } from "node:test";
import { featsOfCapture, isSpotless } from "../../src/parlour/trap/web/static/model/feats.js";
import { START } from "../../src/parlour/trap/web/static/model/squares.js";
import { hintTowards, indexOfCover } from "../../src/parlour/ubongo/web/static/model/covers.js";
import { featsOfCard } from "../../src/parlour/ubongo/web/static/model/feats.js";

const withBalls = (light, dark) =>
  `${"x".repeat(dark).padEnd(9, "1")}/9/9/9/9/9/9/9/${"o".repeat(light).padEnd(9, "1")} x 0 9`;

test("a capture is a trap or an entering, and may catch up", () => {
  assert.deepEqual(featsOfCapture(withBalls(9, 8), 0, "e1e5", ["d5"]), ["catch"]);
  assert.deepEqual(featsOfCapture(withBalls(9, 7), 0, "e1e5", ["d5", "e6"]), ["catch", "two"]);
  assert.deepEqual(featsOfCapture(withBalls(9, 6), 0, "a5e5", ["e4", "e6", "f5"]), ["enter", "two", "three"]);
  assert.deepEqual(featsOfCapture(withBalls(8, 8), 1, "a9a1", ["b1"]), ["catch", "comeback"]);
  assert.deepEqual(featsOfCapture(withBalls(8, 7), 1, "a9a1", ["b1"]), ["catch"]);
});

test("a win is spotless only if something was taken, and nothing lost", () => {
  const ends = [withBalls(9, 5), withBalls(8, 5), START];
  assert.deepEqual(
    ends.map((end) => isSpotless(START, end, 0)),
    [true, false, false],
  );
});

test("a card's feats go by its time, its place and its tiles", () => {
  const card = (time, tiles = 2, hinted = false) => ({ time, hinted, laid: Array(tiles) });
  const round = [card(9000), card(27_000, 4), card(20_000, 5), card(null)];
  assert.deepEqual(
    round.map((_, seat) => featsOfCard(round, seat, 20)),
    [["card", "call", "quick"], ["card", "close", "four"], ["card", "five"], []],
  );
  assert.deepEqual(featsOfCard([card(9000, 2, true)], 0, 1), ["card"]);
});

test("a hint keeps what it can of what is laid", () => {
  const at = (tile, row) => ({ colour: "red", tile, cells: [[row, 0]] });
  const covers = [
    [at("A", 0), at("B", 1)],
    [at("A", 1), at("B", 0)],
  ];
  assert.deepEqual(hintTowards(covers, [at("A", 1)]), { remove: [], tile: "red-B", cells: [[0, 0]] });
  assert.deepEqual(hintTowards(covers, [at("A", 2)]), { remove: ["red-A"], tile: "red-A", cells: [[0, 0]] });
  assert.deepEqual(
    [[at("B", 0), at("A", 1)], [at("A", 1)]].map((laid) => indexOfCover(covers, laid)),
    [1, -1],
  );
});
