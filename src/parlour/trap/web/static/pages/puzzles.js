import { withRetries } from "../../../../web/static/model/retry.js";
import { today } from "../../../../web/static/model/time.js";
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { onClicks, onHint } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { navigate } from "../../../../web/static/page/navigation.js";
import { report } from "../../../../web/static/page/notices.js";
import { render } from "../../../../web/static/page/render.js";
import { starsOnJourney } from "../../../../web/static/panels/finale.js";
import { showNews } from "../../../../web/static/treasures/news.js";
import { beginAfter, STEPS } from "../journey.js";
import { dueMistakes } from "../model/mistakes.js";
import { markSolved, solvedPuzzles, starsOf } from "../model/progress.js";
import { dailyPuzzle, isNew, nextPuzzle, recordAttempt } from "../model/puzzles.js";
import { knownRating, rankOf, updateRating } from "../model/ratings.js";
import { turnOf } from "../model/squares.js";
import { beltLink } from "../panels/belts.js";
import { filtered, offerFilters } from "../panels/filters.js";
import { celebrateSolution, Solver, showNext } from "../panels/solver.js";
import { TREASURES } from "../treasures.js";

/** @typedef {import("../types.js").Indexed} Puzzle */

/** @param {import("../shared.js").Transport} transport */
export async function start(transport) {
  const rate = () => withRetries(() => updateRating(transport, "puzzles"), report);
  const day = { date: today(), rating: (await rate()).fitting };
  const { daily: offered, puzzles } = await withRetries(
    () => transport.ask("trap/puzzles/index", day, "GET"),
    report,
  );
  const named = (/** @type {string | undefined} */ id) => puzzles.find((each) => each.id === id);
  const daily = dailyPuzzle(() =>
    isNew(offered) ? offered : (nextPuzzle(puzzles, day.rating)?.id ?? offered),
  );
  const asked = new URLSearchParams(location.search);
  /** A step of the journey has its own few puzzles. */
  const step = STEPS.find((each) => "puzzles" in each && each.puzzles.join("-") === asked.get("set"));
  const ids = step && "puzzles" in step ? step.puzzles : [];
  let puzzle = puzzles[0];
  let rankBefore = rankOf("puzzles");

  const solver = new Solver(transport, {
    miss: () => count(false),
    solve({ isHelped, hasMissed }, isOwnWay) {
      count(!hasMissed);
      if (!isHelped) markSolved(puzzle.id);
      celebrateSolution(isHelped, isOwnWay);
      byId("analyse").hidden = Boolean(step);
      showProgress();
      showNews(TREASURES);
    },
  });

  /** @param {boolean} isSolved */
  function count(isSolved) {
    recordAttempt(puzzle, isSolved);
    rate().then(showProgress, report);
  }

  function showProgress() {
    if (step) return render(byId("reward"), starsOnJourney("trap", starsOf(step)));
    const [wanted, solved, due] = [filtered(puzzles), solvedPuzzles(), dueMistakes().length];
    const done = wanted.filter(({ id }) => solved.has(id)).length;
    setText(byId("progress"), t("Solved: {done} of {total}", { done, total: wanted.length }));
    setText(byId("daily-mark"), solved.has(daily) ? "✓" : "");
    setText(byId("due"), due ? `${due}` : "");
    render(byId("belt"), beltLink("puzzles", rankBefore));
  }

  /** @param {Puzzle | undefined} wanted */
  async function begin(wanted) {
    rankBefore = rankOf("puzzles");
    showProgress();
    if (!wanted) return setText(byId("detail"), t("There is no such puzzle."));
    puzzle = wanted;
    byId("analyse").hidden = true; // it would give the answer away
    // The journey's own puzzles cannot be skipped by a stray tap.
    showNext(!step || solvedPuzzles().has(puzzle.id), false);
    const name = puzzle.id === daily ? t("Today’s puzzle") : t("Puzzle");
    setText(byId("headline"), `${name} · ${t("Grade {grade}", { grade: puzzle.grade })}`);
    navigate.replaceState(null, `#${puzzle.id}`);
    const opened = await solver.open(puzzle.id, true).catch(report);
    if (!opened) return;
    typed("analyse", HTMLAnchorElement).href = navigate.linkTo(
      `/trap/analysis#${new URLSearchParams({ fen: opened.fen, side: `${turnOf(opened.fen)}` })}`,
    );
  }

  function fitting() {
    showProgress();
    const wanted = filtered(puzzles);
    const others = wanted.filter((each) => each !== puzzle);
    return nextPuzzle(others, knownRating("puzzles").fitting) ?? wanted[0];
  }

  function next() {
    if (!step) return begin(fitting());
    const following = ids[ids.indexOf(puzzle.id) + 1];
    return following ? begin(named(following)) : beginAfter(transport, step);
  }

  offerFilters(asked.get("theme"), next);
  onClicks({ next, daily: () => begin(named(daily)) });
  onHint(() => solver.hint());
  byId("choosing").hidden = Boolean(step);
  addEventListener("hashchange", () => begin(named(location.hash.slice(1))));
  const isDailyDue = asked.has("daily") || (!asked.has("theme") && !solvedPuzzles().has(daily));
  const first = ids.find((id) => !solvedPuzzles().has(id)) ?? ids[0] ?? (isDailyDue ? daily : undefined);
  begin(named(location.hash.slice(1)) ?? named(first) ?? fitting());
}
