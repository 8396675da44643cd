import assert from "node:assert/strict";
import { test } from "node:test";
import { forLink, textInFile, textInLink } from "../../src/parlour/web/static/model/carrying.js";
import { copyOf, MOST_BYTES, mergeInto, parsed, written } from "../../src/parlour/web/static/model/copies.js";
import { digest } from "../../src/parlour/web/static/model/digest.js";
import { note } from "../../src/parlour/web/static/model/facts.js";
import { Memory, mine } from "../../src/parlour/web/static/model/memory.js";
import * as players from "../../src/parlour/web/static/model/profiles.js";
import { keep } from "../../src/parlour/web/static/model/tables.js";
import { room, stored } from "./storage.js";

function player(slot, seed) {
  const memory = new Memory(slot);
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  memory.choose("name", `Zoë ${seed}`);
  memory.remember("trap.solved", [`old${below(3)}`]);
  for (let count = 0; count < 6; count++) {
    note("lessons", `l${below(5)}`, { version: below(3), at: below(9) }, memory);
    const id = below(5);
    keep(`t${id}`, { tokens: [`token${id}`], seen: id, status: ["playing", "over"][below(2)] }, memory);
  }
  return memory;
}

const merge = (from, into) => mergeInto(parsed(written(from)), into);
const faultOf = (work) =>
  Promise.resolve()
    .then(work)
    .then(
      () => "none",
      (fault) => fault.kind,
    );

test("copies merge to the same player in either order, and a second time changes nothing", () => {
  for (let seed = 1; seed < 30; seed++) {
    const [one, other] = [player(`a${seed}`, seed), player(`b${seed}`, 100 + seed)];
    const [first, second] = [written(one), written(other)];
    mergeInto(parsed(second), one);
    mergeInto(parsed(first), other);
    assert.deepEqual(copyOf(one), copyOf(other));
    for (const text of [first, second]) {
      for (const [kind, facts] of Object.entries(parsed(text).facts)) {
        for (const [id, { version }] of Object.entries(facts))
          assert.ok(copyOf(one).facts[kind][id].version >= version);
      }
    }
    const before = [...stored];
    for (const text of [second, first, written(other)]) mergeInto(parsed(text), one);
    assert.deepEqual([...stored], before);
  }
});

test("a file reads the same however it was saved, and so does a link", async () => {
  const text = written(player("a", 1));
  const pretty = `${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n\r\n`;
  const wide = Buffer.from(`\ufeff${pretty}`, "utf16le");
  for (const bytes of [pretty, `\ufeff${text}`, wide, wide.subarray(2), Buffer.from(wide).swap16()]) {
    assert.deepEqual(parsed(await textInFile(new Blob([bytes]))), parsed(text));
  }
  assert.equal(await textInLink(await forLink(text)), text);
});

test("each kind of bad copy is told apart", async () => {
  const text = written(player("a", 1));
  const changed = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
  const resealed = (changes) => {
    const copy = { ...parsed(text), ...changes };
    return changed({ player: copy, check: digest(copy) });
  };
  const cases = [
    ["foreign", ""],
    ["foreign", '{"format": "other"}'],
    ["broken", text.slice(0, -9)],
    ["broken", text.replace("Zoë", "Zoe")],
    ["broken", resealed({ tables: { a: { tokens: "x", seen: 1 } } })],
    ["broken", resealed({ settings: { tables: [1, "x"] } })],
    ["newer", changed({ version: 2, player: "unknown" })],
    ["huge", text + " ".repeat(MOST_BYTES)],
  ];
  for (const [kind, bad] of cases) assert.equal(await faultOf(() => parsed(bad)), kind, bad.slice(0, 60));
  assert.equal(await faultOf(async () => textInLink(await forLink(" ".repeat(2 * MOST_BYTES)))), "huge");
  assert.equal(await faultOf(async () => textInLink((await forLink(text)).slice(0, -20))), "broken");
});

test("with no room for all of a copy, none of it is kept", async () => {
  const [one, other] = [player("a", 1), player("b", 2)];
  written(one);
  const before = [...stored];
  room.letters = [...stored.values()].join("").length + 60;
  assert.equal(await faultOf(() => merge(one, other)), "full");
  assert.deepEqual([...stored], before);
});

test("a removed player comes back whole for 30 days, and is then gone alone", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: 1000 });
  const [first, second] = [player("first", 1), player("b", 2)];
  const before = [first, second].map(copyOf);
  players.enrol(second);
  players.remove(first);
  assert.equal(mine().slot, "b");
  context.mock.timers.tick(29 * 86_400_000);
  players.settleIn();
  assert.deepEqual(players.removedProfiles().map(copyOf), [before[0]]);
  context.mock.timers.tick(2 * 86_400_000);
  players.settleIn();
  assert.deepEqual([first.keys(), players.profiles().map(copyOf)], [[], [before[1]]]);
});
