import assert from "node:assert/strict";
import { test } from "node:test";
import { columnsFor, namesIn, singlesOut } from "../../src/parlour/web/static/model/rooms.js";

test("namesakes are told apart by the order in which they joined", () => {
  const members = ["Emma", "Bo", "Emma"].map((name, index) => ({ name, member: 2 * index }));
  assert.deepEqual(Object.fromEntries(namesIn({ members })), { 0: "Emma", 2: "Bo", 4: "Emma (2)" });
});

test("cards fill the wall in the grid that makes them largest", () => {
  assert.deepEqual([columnsFor(15, 5 / 3, 1), columnsFor(4, 1, 1), columnsFor(0, 1, 1)], [5, 2, 1]);
});

test("the wall puts a race away before it shows who is last", () => {
  const race = (done, left) =>
    [...Array(done).fill([1]), ...Array(left).fill(null)].map((points) => ({ members: [0], points }));
  const hidden = [race(0, 2), race(26, 4), race(27, 3), race(2, 1)].map((each) =>
    singlesOut("playing", each),
  );
  assert.deepEqual(hidden, [false, false, true, true]);
  assert.equal(singlesOut("between", race(0, 30)), true);
  assert.equal(singlesOut("between", [{ members: [0, 1], points: [1, 0] }]), false);
});
