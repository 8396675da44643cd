import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, keyOf, moved, turned } from "../../src/parlour/ubongo/web/static/model/shapes.js";
import { fitsIn, snapped, turnsTo } from "../../src/parlour/ubongo/web/static/model/snapping.js";

const AREA = ["###", "###", "#.."];
const DOMINO = cellsOf(["##"]);

function landing(x, y, covered = []) {
  const cells = snapped(DOMINO, { x, y }, (each) => fitsIn(each, AREA, cellsOf(covered)));
  return cells && keyOf(cells);
}

test("a tile snaps to the nearest place", () => {
  assert.equal(landing(1.3, 0.7), keyOf(cellsOf(["##."])));
  assert.equal(landing(1.7, 1.2), keyOf(cellsOf(["...", ".##"])));
});

test("it passes over a place that is taken or outside, for another within reach", () => {
  assert.equal(landing(1.4, 0.5, ["#"]), keyOf(cellsOf([".##"])));
  assert.equal(landing(0.4, 0.5), keyOf(cellsOf(["##."])));
});

test("out of reach, it does not snap", () => {
  assert.deepEqual([landing(0.1, 0.5), landing(1, 2.5), landing(1, 0.5, ["#"])], Array(3).fill(undefined));
});

test("a tile turns the short way to lie as the table says", () => {
  const hook = cellsOf(["#.", "#.", "##"]);
  assert.equal(keyOf(turned(hook, 1)), keyOf(cellsOf(["###", "#.."])));
  assert.deepEqual(
    [0, 1, 2, 3].map((turns) => turnsTo(hook, moved(turned(hook, turns), 2, 1))),
    [0, 1, 2, -1],
  );
});
