import { mine as player } from "../../../../web/static/model/player_data.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { pause, today } from "../../../../web/static/model/time.js";
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { onClicks, onHint } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { navigate } from "../../../../web/static/page/navigation.js";
import { announce, report } from "../../../../web/static/page/notices.js";
import { render } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { burst } from "../../../../web/static/page/sparks.js";
import { starsOnJourney } from "../../../../web/static/panels/finale.js";
import { SLIDE_MS } from "../board/anim.js";
import { Board } from "../board/board.js";
import { beginAfter, STEPS } from "../journey.js";
import { sideName, spoken } from "../labels.js";
import { markSolved, nextPuzzle, solvedPuzzles, starsOf } from "../model/progress.js";
import { COLOURS, turnOf } from "../model/squares.js";
import { firstStep, LAST_STEP, showHint } from "../panels/hints.js";
import { showRefutation } from "../panels/refutation.js";

/** @typedef {import("../types.js").Puzzle} Puzzle */

/** @type {Record<string, string>} */
const TASKS = {
  trap: t("Find the best trap."),
  enter: t("Step between, and come out ahead."),
  double: t("Make two threats at once, then take."),
  defend: t("You are threatened. Find the one good defence."),
  finish: t("Win the game."),
};

/** @param {import("../shared.js").Transport} transport */
export async function start(transport) {
  const { daily, puzzles } = await withRetries(
    () => transport.ask("trap/puzzles", { date: today() }, "GET"),
    report,
  );
  const [theme, grade] = ["puzzle-theme", "puzzle-grade"].map((id) => typed(id, HTMLSelectElement));
  const board = new Board(byId("board"), (move) => judge(move).catch(report));
  let attempt = { puzzle: puzzles[0], ply: 0, hints: 0, isHelped: false };
  /** A step of the journey has its own few puzzles. */
  const set = new URLSearchParams(location.search).get("set");
  const step = STEPS.find((each) => "puzzles" in each && each.puzzles.join("-") === set);
  const ids = step && "puzzles" in step ? step.puzzles : [];

  /** @param {Puzzle} puzzle */
  const isWanted = (puzzle) =>
    ["", puzzle.theme].includes(theme.value) && ["", `${puzzle.grade}`].includes(grade.value);

  /** Not every theme comes in every grade. @param {string} value */
  const hasGrade = (value) =>
    puzzles.some((each) => ["", each.theme].includes(theme.value) && ["", `${each.grade}`].includes(value));

  /** @param {Puzzle} puzzle */
  const taskOf = (puzzle) =>
    `${t("{name} to move", { name: sideName(turnOf(puzzle.fen)) })}. ${TASKS[puzzle.theme]}`;

  function showProgress() {
    if (step) return render(byId("reward"), starsOnJourney("trap", starsOf(step)));
    if (!hasGrade(grade.value)) grade.value = "";
    const [wanted, solved] = [puzzles.filter(isWanted), solvedPuzzles()];
    const done = wanted.filter(({ id }) => solved.has(id)).length;
    setText(byId("progress"), t("Solved: {done} of {total}", { done, total: wanted.length }));
    setText(byId("daily"), `${t("Today’s puzzle")}${solved.has(daily) ? " ✓" : ""}`);
    for (const option of grade.options) option.disabled = !hasGrade(option.value);
  }

  async function showPosition() {
    const mine = attempt;
    const { fen, moves } = mine.puzzle;
    const position = await withRetries(
      () => transport.ask("trap/position", { fen, moves: moves.slice(0, mine.ply) }),
      report,
    );
    if (mine !== attempt) return;
    const last = moves[mine.ply - 1];
    board.set({ position: { ...position, last, movable: [COLOURS[turnOf(fen)]] } });
    if (last) announce(spoken(sideName(1 - position.turn), last, position.captured));
  }

  /** A try lasts until the puzzle is solved, through any reload. */
  function keepAttempt() {
    const { puzzle, ...progress } = attempt;
    player().saveDraft(`puzzle ${puzzle.id}`, progress);
  }

  /** The journey's own puzzles cannot be skipped by a stray tap. @param {boolean} isSolved */
  function showNext(isSolved) {
    byId("next").hidden = Boolean(step) && !isSolved && !solvedPuzzles().has(attempt.puzzle.id);
    for (const look of ["primary", "beckoning"]) byId("next").classList.toggle(look, isSolved);
  }

  function finish() {
    player().saveDraft(`puzzle ${attempt.puzzle.id}`, undefined);
    if (!attempt.isHelped) markSolved(attempt.puzzle.id);
    const words = attempt.isHelped ? t("That’s it. Solve it without help, and it counts.") : t("Solved!");
    setText(byId("detail"), words);
    byId("hint").hidden = true;
    showNext(true);
    play(attempt.isHelped ? "card" : "star");
    burst(byId("board"), { count: 14, reach: 140 });
    showProgress();
  }

  /** @param {string} move */
  async function answer(move) {
    const mine = attempt;
    const line = { fen: mine.puzzle.fen, moves: [...mine.puzzle.moves.slice(0, mine.ply), move] };
    const reply = (await withRetries(() => transport.ask("trap/analysis", line), report)).lines[0]?.moves[0];
    if (reply && mine === attempt)
      await showRefutation(transport, board, line, reply, () => mine === attempt);
    if (mine === attempt)
      setText(byId("detail"), `${t("There is a better move. Try again.")} ${taskOf(mine.puzzle)}`);
  }

  /** @param {string} move */
  async function judge(move) {
    const mine = attempt;
    const { puzzle } = mine;
    if (move !== puzzle.moves[mine.ply]) {
      await answer(move);
    } else if (mine.ply + 1 === puzzle.moves.length) {
      return finish();
    } else {
      setText(byId("detail"), `${t("Good. Keep going.")} ${taskOf(puzzle)}`);
      mine.ply += 2;
      mine.hints = 0;
      keepAttempt();
      await pause(board.animationMs(2 * SLIDE_MS));
    }
    if (mine === attempt) await showPosition();
  }

  /** Only being told the move itself costs the star. */
  async function hint() {
    const mine = attempt;
    const { fen, moves } = mine.puzzle;
    const idea = await transport.ask("trap/idea", {
      fen,
      moves: moves.slice(0, mine.ply),
      move: moves[mine.ply],
    });
    if (mine !== attempt || !board.legalMoves.includes(idea.move)) return;
    const step = firstStep(idea) + mine.hints++;
    mine.isHelped ||= step >= LAST_STEP;
    keepAttempt();
    setText(byId("detail"), showHint(board, idea, step));
  }

  /** @param {Puzzle | undefined} puzzle */
  function begin(puzzle) {
    showProgress();
    if (!puzzle) return setText(byId("detail"), t("There is no such puzzle."));
    attempt = { puzzle, ply: 0, hints: 0, isHelped: false, ...player().draft(`puzzle ${puzzle.id}`) };
    showNext(false);
    const side = turnOf(puzzle.fen);
    const name = puzzle.id === daily ? t("Today’s puzzle") : t("Puzzle");
    setText(byId("headline"), `${name} · ${t("Grade {grade}", { grade: puzzle.grade })}`);
    setText(byId("detail"), taskOf(puzzle));
    byId("hint").hidden = false;
    typed("analyse", HTMLAnchorElement).href = navigate.linkTo(
      `/trap/analysis#${new URLSearchParams({ fen: puzzle.fen, side: `${side}` })}`,
    );
    navigate.replaceState(null, `#${puzzle.id}`);
    board.set({ isFlipped: side === 1 });
    showPosition().catch(report);
  }

  function next() {
    const following = ids[ids.indexOf(attempt.puzzle.id) + 1];
    if (step) return following ? begin(named(following)) : beginAfter(transport, step);
    showProgress();
    begin(nextPuzzle(puzzles, attempt.puzzle.id === daily ? null : attempt.puzzle, isWanted));
  }

  /** @param {string} id */
  const named = (id) => puzzles.find((puzzle) => puzzle.id === id);

  onClicks({ next });
  byId("choosing").hidden = byId("analyse").hidden = Boolean(step);
  byId("daily").addEventListener("click", () => begin(named(daily)));
  onHint(hint);
  for (const filter of [theme, grade]) filter.addEventListener("change", next);
  addEventListener("hashchange", () => begin(named(location.hash.slice(1))));
  const first = ids.find((id) => !solvedPuzzles().has(id)) ?? ids[0] ?? daily;
  begin(named(location.hash.slice(1)) ?? named(first));
}
