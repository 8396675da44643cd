import assert from "node:assert/strict";
import { test } from "node:test";
import { asAddress, rulesInAddress } from "../../src/parlour/trap/web/static/model/rules.js";
import { ballsOf, fenOf, moveNumber, START } from "../../src/parlour/trap/web/static/model/squares.js";
import { Tree } from "../../src/parlour/trap/web/static/model/tree.js";

test("a known move is followed, and a new one branches and leaves the main line", () => {
  const tree = Tree.of(START, ["a1a5", "a9a6", "b1b2"]);
  tree.play("a1a5");
  assert.equal(tree.record.steps.length, 3);
  tree.play("b9b5");
  tree.play("c1c2");
  assert.deepEqual(tree.line(tree.current).moves, ["a1a5", "b9b5", "c1c2"]);
  assert.deepEqual(tree.line(tree.end(null)).moves, ["a1a5", "a9a6", "b1b2"]);
  assert.deepEqual([tree.children(0), tree.end(3)], [[1, 3], 4]);
});

test("an empty tree ends at its start", () => {
  const tree = Tree.of(START);
  assert.deepEqual([tree.end(null), tree.line(null).moves, tree.record.headers], [null, [], {}]);
});

test("the start and the rules travel through an address and a record", () => {
  const fen = "xx7/9/9/9/9/9/9/9/oo7 x 0 12";
  const rules = rulesInAddress(new URLSearchParams(asAddress({ endless: true })));
  const { fen: start, endless } = new Tree(Tree.of(fen, [], rules).record).line(null);
  assert.deepEqual([start, endless], [fen, true]);
  assert.deepEqual([moveNumber(fen, 0), moveNumber(fen, 1)], ["12…", "13."]);
});

test("balls are read from a FEN and written back", () => {
  const fen = "x7x/9/4o4/9/9/9/9/9/1o7 x 0 1";
  assert.deepEqual(Object.fromEntries(ballsOf(fen)), { a9: "x", i9: "x", e7: "o", b1: "o" });
  assert.equal(fenOf(ballsOf(fen), "x"), fen);
});
