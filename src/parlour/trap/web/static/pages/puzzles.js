import { insist } from "../../../../web/static/model/retry.js";
import { today } from "../../../../web/static/model/time.js";
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { announce, report } from "../../../../web/static/page/notices.js";
import { play } from "../../../../web/static/page/sound.js";
import { t } from "../../../../web/static/page/words.js";
import { CAPTURE_MS, SLIDE_MS } from "../board/anim.js";
import { Board } from "../board/board.js";
import { markSolved, nextPuzzle, solvedPuzzles } from "../model/progress.js";
import { COLOURS, turnOf } from "../model/squares.js";
import { sideName, spoken, written } from "../words.js";

/** @typedef {import("../types.js").Puzzle} Puzzle */

/** @type {Record<string, string>} */
const TASKS = {
  trap: t("Find the best trap."),
  enter: t("Step between, and come out ahead."),
  double: t("Make two threats at once, then take."),
  defend: t("You are threatened. Find the one good defence."),
  finish: t("Win the game."),
};

/** @param {import("../seam.js").Transport} transport */
export async function start(transport) {
  const { daily, puzzles } = await insist(
    () => transport.ask("trap/puzzles", { date: today() }, "GET"),
    report,
  );
  const [theme, grade] = ["puzzle-theme", "puzzle-grade"].map((id) => typed(id, HTMLSelectElement));
  const board = new Board(byId("board"), (move) => judge(move).catch(report));
  let attempt = { puzzle: puzzles[0], ply: 0, isHelped: false };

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
    const position = await insist(
      () => transport.ask("trap/position", { fen, moves: moves.slice(0, mine.ply) }),
      report,
    );
    if (mine !== attempt) return;
    const last = moves[mine.ply - 1];
    board.show({ ...position, last, movable: [COLOURS[turnOf(fen)]] });
    if (last) announce(spoken(sideName(1 - position.turn), last, position.captured));
  }

  /** @param {string} move */
  async function judge(move) {
    const mine = attempt;
    const { puzzle } = mine;
    const isRight = move === puzzle.moves[mine.ply];
    if (isRight && mine.ply + 1 === puzzle.moves.length) {
      if (!mine.isHelped) markSolved(puzzle.id);
      setText(
        byId("detail"),
        mine.isHelped ? t("That’s it. Solve it without help, and it counts.") : t("Solved!"),
      );
      byId("hint").hidden = true;
      play("win");
      return showProgress();
    }
    setText(
      byId("detail"),
      `${isRight ? t("Good. Keep going.") : t("There is a better move. Try again.")} ${taskOf(puzzle)}`,
    );
    if (isRight) mine.ply += 2;
    await new Promise((resolve) =>
      setTimeout(resolve, board.scene.captured.length ? CAPTURE_MS : 2 * SLIDE_MS),
    );
    if (mine === attempt) await showPosition();
  }

  /** @param {Puzzle | undefined} puzzle */
  function begin(puzzle) {
    showProgress();
    if (!puzzle) return setText(byId("detail"), t("There is no such puzzle."));
    attempt = { puzzle, ply: 0, isHelped: false };
    const side = turnOf(puzzle.fen);
    const name = puzzle.id === daily ? t("Today’s puzzle") : t("Puzzle");
    setText(byId("headline"), `${name} · ${t("Grade {grade}", { grade: puzzle.grade })}`);
    setText(byId("detail"), taskOf(puzzle));
    byId("hint").hidden = false;
    typed("analyse", HTMLAnchorElement).hash = `${new URLSearchParams({ fen: puzzle.fen, side: `${side}` })}`;
    history.replaceState(null, "", `#${puzzle.id}`);
    board.face(side === 1);
    showPosition().catch(report);
  }

  function next() {
    showProgress();
    begin(nextPuzzle(puzzles, attempt.puzzle.id === daily ? null : attempt.puzzle, isWanted));
  }

  /** @param {string} id */
  const named = (id) => puzzles.find((puzzle) => puzzle.id === id);

  byId("next").addEventListener("click", next);
  byId("daily").addEventListener("click", () => begin(named(daily)));
  byId("hint").addEventListener("click", () => {
    const move = attempt.puzzle.moves[attempt.ply];
    attempt.isHelped = true;
    board.point([{ move, kind: "good" }]);
    setText(byId("detail"), `${taskOf(attempt.puzzle)} ${t("Try {move}.", { move: written(move) })}`);
  });
  for (const filter of [theme, grade]) filter.addEventListener("change", next);
  addEventListener("hashchange", () => begin(named(location.hash.slice(1))));
  begin(named(location.hash.slice(1)) ?? named(daily));
}
