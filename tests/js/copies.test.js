import assert from "node:assert/strict";
import { test } from "node:test";
import {
  changesFor,
  copyOf,
  exportLines,
  logsIn,
  MAX_BYTES,
  parseCopy,
  serialiseCopy,
} from "../../src/parlour/web/static/model/copies.js";
import { forLink, textInFile, textInLink } from "../../src/parlour/web/static/model/copy_encoding.js";
import { flushDeletions, queueDeletion } from "../../src/parlour/web/static/model/deletions.js";
import { digest } from "../../src/parlour/web/static/model/digest.js";
import { recordFact } from "../../src/parlour/web/static/model/facts.js";
import { mine, PlayerData } from "../../src/parlour/web/static/model/player_data.js";
import * as players from "../../src/parlour/web/static/model/profiles.js";
import { Refusal } from "../../src/parlour/web/static/model/refusal.js";
import { saveToken, tokenFor } from "../../src/parlour/web/static/model/rooms.js";
import { write } from "../../src/parlour/web/static/model/store.js";
import { saveTable, storedTable } from "../../src/parlour/web/static/model/tables.js";
import { stored } from "./storage.js";

function player(slot, seed) {
  const memory = new PlayerData(slot);
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  memory.setSetting("name", `Zoë ${seed}`);
  memory.setSetting("muted", Boolean(below(2)));
  for (let count = 0; count < 6; count++) {
    recordFact("lessons", `l${below(5)}`, { version: below(3), at: below(9) }, memory);
    const id = below(5);
    saveTable(`t${id}`, { tokens: [`token${id}`], seen: id, status: ["playing", "over"][below(2)] }, memory);
  }
  return memory;
}

const mergeInto = (copy, profile) => write(changesFor(copy, profile));
const merge = (from, into) => mergeInto(parseCopy(serialiseCopy(from)), into);
const faultOf = (work) =>
  Promise.resolve()
    .then(work)
    .then(
      () => "none",
      (error) => error.kind,
    );

test("copies merge to the same player in either order, and a second time changes nothing", () => {
  for (let seed = 1; seed < 30; seed++) {
    const [one, other] = [player(`a${seed}`, seed), player(`b${seed}`, 100 + seed)];
    const [first, second] = [serialiseCopy(one), serialiseCopy(other)];
    mergeInto(parseCopy(second), one);
    mergeInto(parseCopy(first), other);
    assert.deepEqual(copyOf(one), copyOf(other));
    for (const text of [first, second]) {
      for (const [kind, facts] of Object.entries(parseCopy(text).facts)) {
        for (const [id, { version }] of Object.entries(facts))
          assert.ok(copyOf(one).facts[kind][id].version >= version);
      }
    }
    for (const text of [second, first, serialiseCopy(other)])
      assert.deepEqual(changesFor(parseCopy(text), one), []);
  }
});

test("a file reads the same however it was saved as UTF-8, and so does a link", async () => {
  const text = serialiseCopy(player("a", 1));
  const pretty = `${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n\r\n`;
  const wide = Buffer.from(`\ufeff${pretty}`, "utf16le");
  for (const bytes of [pretty, `\ufeff${text}`]) {
    assert.deepEqual(parseCopy(await textInFile(new Blob([bytes]))), parseCopy(text));
  }
  for (const bytes of [wide, wide.subarray(2), Buffer.from(wide).swap16(), Buffer.from(text, "latin1")]) {
    assert.equal(await faultOf(() => textInFile(new Blob([bytes]))), "encoding");
  }
  assert.equal(await textInLink(await forLink(text)), text);
});

test("each kind of bad copy is told apart", async () => {
  const text = serialiseCopy(player("a", 1));
  const changed = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
  const resealed = (changes) => {
    const copy = { ...parseCopy(text), ...changes };
    return changed({ player: copy, check: digest(copy) });
  };
  const cases = [
    ["foreign", ""],
    ["foreign", '{"format": "other"}'],
    ["broken", text.slice(0, -9)],
    ["broken", text.replace("Zoë", "Zoe")],
    ["broken", resealed({ tables: { a: { tokens: "x", seen: 1 } } })],
    ["broken", resealed({ settings: { tables: [1, "x"] } })],
    ["newer", changed({ version: 3, player: "unknown" })],
    ["broken", resealed({ logs: [{ id: "../x", version: 1, now: 0, rules: "", entries: [] }] })],
  ];
  for (const [kind, bad] of cases) assert.equal(await faultOf(() => parseCopy(bad)), kind, bad.slice(0, 60));
  assert.equal(await faultOf(async () => textInLink(await forLink(" ".repeat(8e6)))), "huge");
  const unread = (start, size) => ({ size, slice: () => new Blob([start]) });
  assert.equal(await faultOf(() => textInFile(unread(text, MAX_BYTES + 1))), "huge");
  assert.equal(await faultOf(() => textInFile(unread("a film", 5e6))), "foreign");
  assert.equal(await faultOf(async () => textInLink((await forLink(text)).slice(0, -20))), "broken");
});

test("a player of 20,000 games reads back from their own file", async () => {
  const memory = new PlayerData("a");
  const seats = [1, 2].map((number) => ({ name: `Player ${number}`, kind: "human", ready: true }));
  const table = { tokens: ["t".repeat(43)], own: "t".repeat(43), seen: 1, status: "over", seats };
  write(Array.from({ length: 20_000 }, (_, id) => memory.changeOf("tables", `${id}`, table)));
  const file = new Blob([serialiseCopy(memory)]);
  assert.ok(file.size > 4e6);
  assert.equal(Object.keys(parseCopy(await textInFile(file)).tables).length, 20_000);
});

test("the app's export reads back, and one that is cut short or a server's is refused", async () => {
  const logs = ["x", "y"].map((id) => ({ id, version: 1, now: 0, rules: "a 1 1", entries: [[1, "{}"]] }));
  const lines = exportLines(logs);
  assert.deepEqual(logsIn(lines.join("").replaceAll("\n", "\r\n")), logs);
  assert.equal(await faultOf(() => logsIn(lines.slice(0, -1).join(""))), "broken");
  assert.equal(await faultOf(() => logsIn('{"parlour_export": 3}\n{"tables": 0}')), "server");
});

const [DAY, NOW] = [86_400_000, Date.UTC(2027, 0, 1)];

test("the later choice counts, though a clock was a year fast", (context) => {
  context.mock.timers.enable({ apis: ["Date"] });
  const at = (time, work) => {
    context.mock.timers.setTime(time);
    work();
  };
  const [fast, right] = [new PlayerData("a"), new PlayerData("b")];
  at(NOW + 365 * DAY, () => fast.setSetting("name", "first"));
  at(NOW + 1000, () => right.setSetting("name", "second"));
  at(NOW + 2000, () => merge(fast, right));
  at(NOW + 365 * DAY + 3000, () => merge(right, fast));
  assert.deepEqual([fast.getSetting("name"), right.getSetting("name")], ["second", "second"]);
  at(NOW + 365 * DAY + 4000, () => fast.setSetting("name", "third"));
  at(NOW + 5000, () => fast.setSetting("name", "after the clock was set"));
  at(NOW + 6000, () => merge(fast, right));
  assert.equal(right.getSetting("name"), "after the clock was set");
});

test("no date deletes a removed player or a room's token", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: NOW });
  const [first, second] = [player("first", 1), player("b", 2)];
  for (const each of [first, second]) players.enrol(each);
  players.switchTo(first);
  saveToken("ROOM", "host", "secret");
  const before = stored(first);
  players.remove(first);
  assert.equal(mine().slot, "b");
  context.mock.timers.tick(400 * DAY);
  players.initProfiles();
  saveToken("OTHER", "host", "another");
  assert.deepEqual([players.removedProfiles().map(stored), tokenFor("ROOM", "host")], [[before], "secret"]);
  players.destroy(first);
  assert.deepEqual([first.kinds(), players.removedProfiles(), players.profiles().length], [[], [], 1]);
});

test("a game that two players share stays with the other, without the leaver's seat or name", async () => {
  const [ann, ben] = [new PlayerData("a"), new PlayerData("b")];
  const seats = [{ name: "Ann" }, { name: "Ben" }];
  for (const [seat, each] of [ann, ben].entries()) {
    players.enrol(each);
    saveTable("both", { tokens: ["0", "1"], own: `${seat}`, seat, seats }, each);
  }
  recordFact("games", "both", { version: 1, at: 0, against: ["Ann"] }, ben);
  queueDeletion("both", ann);
  assert.deepEqual([storedTable("both", ben).tokens, stored(ben).includes("Ann")], [["1"], false]);

  const left = [];
  const offline = () => Promise.reject(new Refusal({ code: "offline" }));
  const online = async (...given) => left.push(given);
  for (const leaveTable of [offline, online, online]) await flushDeletions({ leaveTable });
  assert.deepEqual(left, [["both", "0"]]);
});
