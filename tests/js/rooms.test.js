import assert from "node:assert/strict";
import { test } from "node:test";
import { columnsFor, namesIn } from "../../src/parlour/web/static/model/rooms.js";

test("namesakes are told apart by the order in which they joined", () => {
  const members = ["Emma", "Bo", "Emma"].map((name, index) => ({ name, member: 2 * index }));
  assert.deepEqual(Object.fromEntries(namesIn({ members })), { 0: "Emma", 2: "Bo", 4: "Emma (2)" });
});

test("cards fill the wall in the grid that makes them largest", () => {
  assert.deepEqual([columnsFor(15, 5 / 3, 1), columnsFor(4, 1, 1), columnsFor(0, 1, 1)], [5, 2, 1]);
});
