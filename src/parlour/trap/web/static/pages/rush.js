// As many puzzles as can be solved in three minutes. Each that is solved makes the next harder.
import { mine } from "../../../../web/static/model/player_data.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { minutes, pause } from "../../../../web/static/model/time.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { listed, t } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { render } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { celebrate, starsOnJourney } from "../../../../web/static/panels/finale.js";
import { showNews } from "../../../../web/static/treasures/news.js";
import { STEPS } from "../journey.js";
import { bestRush, starsOf } from "../model/progress.js";
import { puzzleNear, recordRush } from "../model/puzzles.js";
import { START } from "../model/squares.js";
import { Solver } from "../panels/solver.js";
import { TREASURES } from "../treasures.js";

/** The clock runs on through a reload. `seen` ends with the puzzle on the board, unless `isAnswered`.
 * @typedef {{endsAt: number, solved: number, bestBefore: number, seen: string[], isAnswered: boolean}} Rush */

const RUSH_MS = 180_000;
const [SOLVED_MS, MISSED_MS, TICK_MS] = [800, 2000, 200];
const [FIRST_RATING, RATING_STEP, MAX_PLIES] = [400, 50, 3];

/** @param {import("../shared.js").Transport} transport */
export async function start(transport) {
  const { puzzles } = await withRetries(() => transport.ask("trap/puzzles/index", {}, "GET"), report);
  const short = puzzles.filter(({ plies }) => plies <= MAX_PLIES);
  /** @type {Rush | undefined} */
  let rush = mine().draft("trap rush");
  const asked = new URLSearchParams(location.search).get("step");
  const step = STEPS.find((each) => "rush" in each && each.rush.join("-") === asked);
  const showStars = () => render(byId("reward"), step && starsOnJourney("trap", starsOf(step)));
  const solver = new Solver(transport, { miss: () => answered(false), solve: () => answered(true) });

  /** @param {Rush} changed */
  function keep(changed) {
    rush = changed;
    mine().saveDraft("trap rush", rush);
    setText(byId("score"), `${rush.solved}`);
    setText(byId("best"), `${bestRush()}`);
  }

  /** @param {Rush} now */
  function ask(now) {
    const kept = now.isAnswered ? undefined : short.find(({ id }) => id === now.seen.at(-1));
    const unseen = short.filter(({ id }) => !now.seen.includes(id));
    const puzzle = kept ?? puzzleNear(unseen, FIRST_RATING + RATING_STEP * now.solved) ?? short[0];
    keep({ ...now, seen: kept ? now.seen : [...now.seen, puzzle.id], isAnswered: false });
    byId("before").hidden = true;
    solver.open(puzzle.id, false).catch(report);
  }

  /** @param {boolean} isSolved */
  async function answered(isSolved) {
    if (!rush || Date.now() >= rush.endsAt) return;
    if (isSolved) recordRush(rush.solved + 1);
    const now = { ...rush, solved: rush.solved + Number(isSolved), isAnswered: true };
    keep(now);
    play(isSolved ? "card" : "wrong");
    setText(byId("detail"), isSolved ? t("Solved!") : t("This was the move."));
    if (!isSolved) await solver.showSolution();
    await pause(isSolved ? SOLVED_MS : MISSED_MS);
    if (rush === now) ask(now);
  }

  /** @param {Rush} ended */
  function finish({ solved, bestBefore }) {
    rush = undefined;
    mine().saveDraft("trap rush", undefined);
    solver.stop();
    byId("before").hidden = false;
    setText(byId("score"), `${solved}`);
    const words = t("Time is up. Puzzles solved: {count}.", { count: solved });
    setText(byId("detail"), solved > bestBefore ? `${words} ${t("That is your best yet!")}` : words);
    celebrate(solved > bestBefore);
    showStars();
    showNews(TREASURES);
  }

  function tick() {
    if (!rush) return;
    // A clock that was put back gives no extra time.
    const left = rush.endsAt - Date.now() > RUSH_MS ? 0 : rush.endsAt - Date.now();
    setText(byId("time"), minutes(left + 999));
    if (left <= 0) finish(rush);
  }

  onClicks({
    start() {
      ask({ endsAt: Date.now() + RUSH_MS, solved: 0, bestBefore: bestRush(), seen: [], isAnswered: true });
      solver.board.focus();
    },
  });
  solver.board.set({ position: { fen: START } });
  setText(byId("headline"), t("Rush"));
  const aim = step && "rush" in step && t("Stars at {counts}.", { counts: listed(step.rush.map(String)) });
  setText(byId("detail"), `${t("How many puzzles can you solve in three minutes?")} ${aim || ""}`.trim());
  byId("to-puzzles").hidden = Boolean(step);
  showStars();
  setText(byId("time"), minutes(RUSH_MS));
  setText(byId("score"), "0");
  setText(byId("best"), `${bestRush()}`);
  tick();
  if (rush) ask(rush);
  setInterval(tick, TICK_MS);
}
