import { ask } from "../shared/api.js";
import { byId, setText, typed } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { announce, report } from "../shared/notices.js";
import { play } from "../shared/sound.js";
import { t, today } from "../shared/words.js";
import { CAPTURE_MS, SLIDE_MS } from "./anim.js";
import { Board } from "./board.js";
import { COLOURS, sideName, spoken, turnOf, written } from "./squares.js";

/** @typedef {{id: string, fen: string, moves: string[], theme: string, grade: number}} Puzzle */

/** @type {Record<string, string>} */
const TASKS = {
  trap: t("Find the best trap."),
  enter: t("Step between, and come out ahead."),
  double: t("Make two threats at once, then take."),
  defend: t("You are threatened. Find the one good defence."),
  finish: t("Win the game."),
};

/** @type {{daily: string, puzzles: Puzzle[]}} */
const { daily, puzzles } = await ask(`/trap/puzzles?date=${today()}`);
const [theme, grade] = ["puzzle-theme", "puzzle-grade"].map((id) => typed(id, HTMLSelectElement));
const board = new Board(byId("board"), (move) => judge(move).catch(report));
/** @returns {string[]} */
const solved = () => recall("trap.solved", []);
let attempt = { puzzle: puzzles[0], ply: 0, isHelped: false };

const chosen = () =>
  puzzles.filter(
    (each) => ["", each.theme].includes(theme.value) && ["", `${each.grade}`].includes(grade.value),
  );

function showProgress() {
  const done = chosen().filter(({ id }) => solved().includes(id)).length;
  setText(byId("progress"), t("Solved: {done} of {total}", { done, total: chosen().length }));
}

async function showPosition() {
  const mine = attempt;
  const { fen, moves } = mine.puzzle;
  const position = await ask("/trap/position", { fen, moves: moves.slice(0, mine.ply) });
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
    if (!mine.isHelped) remember("trap.solved", [...new Set([...solved(), puzzle.id])]);
    setText(
      byId("detail"),
      mine.isHelped ? t("That’s it. Solve it without help, and it counts.") : t("Solved!"),
    );
    byId("hint").hidden = true;
    play("win");
    return showProgress();
  }
  setText(byId("detail"), isRight ? t("Good. Keep going.") : t("There is a better move. Try again."));
  if (isRight) mine.ply += 2;
  await new Promise((resolve) =>
    setTimeout(resolve, board.scene.captured.length ? CAPTURE_MS : 2 * SLIDE_MS),
  );
  if (mine === attempt) await showPosition();
}

/** @param {Puzzle | undefined} puzzle */
function begin(puzzle) {
  showProgress();
  if (!puzzle) return setText(byId("detail"), t("There is no such puzzle. Choose another theme or grade."));
  attempt = { puzzle, ply: 0, isHelped: false };
  const side = turnOf(puzzle.fen);
  const name = puzzle.id === daily ? t("Today’s puzzle") : t("Puzzle");
  setText(byId("headline"), `${name} · ${t("Grade {grade}", { grade: puzzle.grade })}`);
  setText(byId("detail"), `${t("{name} to move", { name: sideName(side) })}. ${TASKS[puzzle.theme]}`);
  byId("hint").hidden = false;
  typed("analyse", HTMLAnchorElement).hash = `${new URLSearchParams({ fen: puzzle.fen, side: `${side}` })}`;
  history.replaceState(null, "", `#${puzzle.id}`);
  board.face(side === 1);
  showPosition().catch(report);
}

/** The easiest that is still unsolved, going on from the one on the board. */
function next() {
  const order = [...puzzles].sort((one, other) => one.grade - other.grade);
  const start = attempt.puzzle.id === daily ? 0 : order.indexOf(attempt.puzzle) + 1;
  const wanted = new Set(chosen());
  const coming = [...order.slice(start), ...order.slice(0, start)].filter((each) => wanted.has(each));
  begin(coming.find(({ id }) => !solved().includes(id)) ?? coming[0]);
}

/** @param {string} id */
const named = (id) => puzzles.find((puzzle) => puzzle.id === id);

byId("next").addEventListener("click", next);
byId("daily").addEventListener("click", () => begin(named(daily)));
byId("hint").addEventListener("click", () => {
  const move = attempt.puzzle.moves[attempt.ply];
  attempt.isHelped = true;
  board.point([{ move, kind: "good" }]);
  setText(byId("detail"), t("Try {move}.", { move: written(move) }));
});
for (const filter of [theme, grade]) filter.addEventListener("change", next);
addEventListener("hashchange", () => begin(named(location.hash.slice(1))));
begin(named(location.hash.slice(1)) ?? named(daily));
