import assert from "node:assert/strict";
import { test } from "node:test";
import { columnsFor, singlesOut } from "../../src/parlour/web/static/model/rooms.js";

test("cards fill the wall in the grid that makes them largest", () => {
  assert.deepEqual([columnsFor(15, 5 / 3, 1), columnsFor(4, 1, 1), columnsFor(0, 1, 1)], [5, 2, 1]);
});

test("the wall puts a race away before it shows who is last", () => {
  const race = (done, left) =>
    [...Array(done).fill([1]), ...Array(left).fill(null)].map((points) => ({ members: [0], points }));
  const hidden = [race(0, 2), race(26, 4), race(27, 3), race(2, 1), race(2, 2)].map((each) =>
    singlesOut("playing", each),
  );
  assert.deepEqual(hidden, [false, false, true, true, true]);
  assert.equal(singlesOut("between", race(0, 30)), true);
  assert.equal(singlesOut("between", [{ members: [0, 1], points: [1, 0] }]), false);
});
