import assert from "node:assert/strict";
import { test } from "node:test";
import { cardOn, layOut, rotated, slotsIn } from "../../src/parlour/ubongo/web/static/model/layout.js";

function edges({ x, y, width, height, quarter = 0 }) {
  const [across, down] = quarter % 2 ? [height, width] : [width, height];
  return { left: x - across / 2, right: x + across / 2, top: y - down / 2, bottom: y + down / 2 };
}

function overlap(first, second) {
  const [one, other] = [edges(first), edges(second)];
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.round(Math.max(across, 0) * Math.max(down, 0));
}

const holds = (outer, inner) => overlap(outer, inner) === overlap(inner, inner);
const areApart = (boxes) => boxes.every((box, index) => !boxes.slice(index + 1).some((b) => overlap(box, b)));

const SPANS = [...Array(5).fill(2), ...Array(14).fill(3), ...Array(9).fill(4)];

for (const size of ["320×440", "640×300", "390×700", "1024×640", "768×900", "1920×950"]) {
  const [width, height] = size.split("×").map(Number);
  for (const players of [1, 2, 3, 4]) {
    test(`${players} mats, their cards and 28 tiles fit ${size} without touching`, () => {
      const { mats, middle } = layOut(width, height, players);
      const screen = { x: width / 2, y: height / 2, width, height };
      assert.equal(mats.length, players);
      assert.ok(areApart([middle, ...mats]) && [middle, ...mats].every((box) => holds(screen, box)));
      for (const mat of mats) {
        const card = cardOn(mat, players > 1);
        assert.ok(card.square > 0 && card.square * card.width <= mat.width);
        assert.ok(card.square * card.height + 2 * card.drop <= mat.height);
        const facing = rotated(middle.x - mat.x, middle.y - mat.y, -mat.quarter);
        assert.ok(players === 1 || facing.y < 0, "the middle lies ahead of each player");
      }
      const { places, square } = slotsIn(middle, SPANS, 96);
      const roomiest = Math.sqrt((middle.width * middle.height) / 28) / 4.3;
      assert.ok(square > roomiest, "tiles are larger than any grid of equal places would allow");
      const slots = places.map((place) => ({
        ...place,
        width: place.side * square,
        height: place.side * square,
      }));
      assert.ok(slots.length === 28 && areApart(slots) && slots.every((slot) => holds(middle, slot)));
    });
  }
}
