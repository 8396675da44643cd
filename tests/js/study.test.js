import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dueMistakes,
  openMistakes,
  recordMistake,
  recordTry,
} from "../../src/parlour/trap/web/static/model/mistakes.js";
import { markSolved } from "../../src/parlour/trap/web/static/model/progress.js";
import { dailyPuzzle, nextPuzzle, recordAttempt } from "../../src/parlour/trap/web/static/model/puzzles.js";
import { rankOf, updateRating } from "../../src/parlour/trap/web/static/model/ratings.js";
import {
  asAddress,
  asTags,
  GOALS,
  goalId,
  rulesFor,
  rulesInAddress,
  rulesInTags,
} from "../../src/parlour/trap/web/static/model/rules.js";
import { START } from "../../src/parlour/trap/web/static/model/squares.js";
import { recordFact } from "../../src/parlour/web/static/model/facts.js";
import { actAs, mine, PlayerData } from "../../src/parlour/web/static/model/player_data.js";
import "./storage.js";

const DAY = 86_400_000;

/** A service whose rating is the points so far, and which notes what it was asked. */
function counting() {
  const asked = [];
  async function ask(_, { skill, results }) {
    asked.push(results);
    let sum = skill?.rating ?? 0;
    const ratings = results.map(({ points }) => {
      sum += 2 * points - 1;
      return sum;
    });
    return { skill: { rating: sum }, ratings, rank: Math.max(...ratings), fitting: sum };
  }
  return { asked, ask };
}

const played = (id, at, result, more) =>
  recordFact("games", id, {
    version: 1,
    at,
    game: "trap",
    result,
    against: [2],
    options: { fen: START },
    ...more,
  });

test("a rating goes on from where it was, starts again when a result comes between, and keeps its rank", async () => {
  const service = counting();
  played("a", 10, "won");
  played("odds", 11, "won", { options: { fen: START, odds: { seat: 1, balls: 1 } } });
  played("person", 12, "won", { against: ["Oma"] });
  await updateRating(service, "games");
  played("b", 20, "won");
  await updateRating(service, "games");
  await updateRating(service, "games");
  assert.deepEqual([service.asked, rankOf("games")], [Array(2).fill([{ against: 2, points: 1 }]), 2]);
  played("from another device", 5, "lost");
  assert.deepEqual([(await updateRating(service, "games")).ratings, rankOf("games")], [[-1, 0, 1], 2]);
});

test("only a puzzle's first try is rated, and a long history goes in parts", async () => {
  const service = counting();
  for (let id = 0; id < 250; id++)
    for (const isSolved of [true, false]) recordAttempt({ id: `p${id}`, rating: 500 }, isSolved);
  const { fitting } = await updateRating(service, "puzzles");
  assert.deepEqual([fitting, service.asked.map((each) => each.length)], [250, [200, 50]]);
});

test("the next puzzle is a new one near the rating, and else an unsolved one", () => {
  const puzzles = Array.from({ length: 300 }, (_, index) => ({
    id: `p${index}`,
    rating: 10 * index,
    theme: "trap",
  }));
  assert.ok(Math.abs(nextPuzzle(puzzles, 1500).rating - 1500) <= 200);
  const [solved, missed, fresh] = puzzles;
  markSolved(solved.id);
  recordAttempt(missed, false);
  assert.deepEqual(
    [[solved, missed, fresh], [solved, missed], [solved], []].map((some) => nextPuzzle(some, 0)),
    [fresh, missed, solved, undefined],
  );
});

test("the day's puzzle stays for the day", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2027, 0, 1, 12) });
  assert.deepEqual([dailyPuzzle(() => "a"), dailyPuzzle(() => "b")], ["a", "a"]);
  t.mock.timers.tick(DAY);
  assert.equal(
    dailyPuzzle(() => "c"),
    "c",
  );
});

test("a mistake comes back after a day and a week, and after a day again if it is missed", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2027, 0, 1, 12) });
  const note = () => recordMistake({ fen: START, rules: GOALS[0], slip: "a1a2", better: "a1a3" });
  note();
  const waits = [true, false, true, true, true].map((isSolved) => {
    let days = 0;
    for (; !dueMistakes().length; days++) t.mock.timers.tick(DAY);
    recordTry(dueMistakes()[0].id, isSolved);
    note();
    return days;
  });
  assert.deepEqual([waits, openMistakes()], [[0, 1, 1, 1, 7], []]);
});

test("each goal survives its name, an address and a record's tags", () => {
  for (const goal of GOALS) {
    const address = new URLSearchParams(asAddress(goal));
    assert.deepEqual(
      [rulesFor(goalId(goal), false), rulesInAddress(address), rulesInTags(asTags(goal))],
      [goal, goal, goal],
    );
  }
  assert.deepEqual(rulesFor("1", true), { endless: true, lose_at: 1, winning_lead: null });
});

test("a rating that arrives after the screen was handed on goes to the child who earned it", async () => {
  const first = mine();
  played("a", 10, "won");
  const rating = updateRating(counting(), "games");
  actAs(new PlayerData("second"));
  await rating;
  assert.equal(rankOf("games"), 0);
  actAs(first);
  assert.equal(rankOf("games"), 1);
});
