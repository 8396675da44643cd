import assert from "node:assert/strict";
import { test } from "node:test";
import * as trap from "../../src/parlour/trap/web/static/model/progress.js";
import { knownRating } from "../../src/parlour/trap/web/static/model/ratings.js";
import * as ubongo from "../../src/parlour/ubongo/web/static/model/progress.js";
import { changesFor } from "../../src/parlour/web/static/model/copies.js";
import { lessonStars } from "../../src/parlour/web/static/model/lessons.js";
import { migrate, upgraded } from "../../src/parlour/web/static/model/migration.js";
import { mine } from "../../src/parlour/web/static/model/player_data.js";
import { enrol, isExperienced } from "../../src/parlour/web/static/model/profiles.js";
import { write } from "../../src/parlour/web/static/model/store.js";
import { storedTable } from "../../src/parlour/web/static/model/tables.js";
import { stored } from "./storage.js";

const values = (...all) => Object.fromEntries(all.map((value, id) => [id, { version: 1, at: 0, value }]));

/** A player of format 0001, as 0.1.0 wrote them to a file after a merge of two devices. */
const OLD = {
  settings: { "setting.veteran": [0, true] },
  facts: {
    "earlier.learned.trap": values(true),
    "earlier.trap.adapted": values(4),
    "earlier.trap.solved": values(["a"], ["b"]),
    "earlier.ubongo.bests": values(
      { "simple 2 easy": { solved: 2, time: 9 } },
      { "simple 2 easy": { solved: 2, time: 12 } },
    ),
    "earlier.ubongo.dailies": values({ "2027-01-01": "Ubongo Mini 2027-01-01 ✅ 0:05" }),
    "earlier.ubongo.stage": values(5, 3),
    "ubongo.daily": { later: { version: 1, at: 0, date: "2027-01-01", result: "⬜" } },
  },
  tables: { counted: { tokens: ["t"], seen: 1, adapts: true, isCounted: true } },
};

for (const [source, open] of Object.entries({
  "a file": () => write(changesFor(upgraded(OLD), mine())),
  "stored records": () => {
    write(changesFor(OLD, mine()));
    enrol(mine());
    return migrate();
  },
})) {
  test(`old progress in ${source} opens whole, and its old form is gone`, async () => {
    await open();
    assert.deepEqual(
      [isExperienced(), lessonStars("trap"), knownRating("games").fitting, [...trap.solvedPuzzles()]],
      [true, 3, 4, ["a", "b"]],
    );
    const best = ubongo.bestFor({ level: "simple", cards: 2, difficulty: "easy" });
    assert.deepEqual([best.time, ubongo.streak(new Date(2027, 0, 1)), ubongo.practiceStage()], [9, 1, 5]);
    assert.equal(storedTable("counted").adapts, false);
    assert.doesNotMatch(stored(mine()), /earlier|veteran|isCounted/);
  });
}
