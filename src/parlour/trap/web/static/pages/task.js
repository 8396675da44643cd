// A class's puzzle, or the question on its wall.
import { withRetries } from "../../../../web/static/model/retry.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { onHint } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { play } from "../../../../web/static/page/sound.js";
import { burst } from "../../../../web/static/page/sparks.js";
import { showGuide } from "../../../../web/static/panels/guide.js";
import { profileLook } from "../../../../web/static/players/faces.js";
import { followTasks } from "../../../../web/static/room/tasks.js";
import { Board } from "../board/board.js";
import { sideName } from "../labels.js";
import { markSolved } from "../model/progress.js";
import { ballsOf, COLOURS, turnOf } from "../model/squares.js";
import { Solver } from "../panels/solver.js";

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  /** A page shows only one of the two kinds. @type {Solver | undefined} */
  let solver;
  /** @type {Board | undefined} */
  let board;
  let [id, fen] = ["", ""];

  /** @param {import("../panels/solver.js").Progress} progress */
  function solve({ isHelped, hasMissed }) {
    if (!isHelped) markSolved(id);
    setText(byId("detail"), hasMissed ? t("That’s it.") : t("Solved!"));
    showGuide(profileLook(), "cheer");
    play(hasMissed ? "card" : "star");
    burst(byId("board"), { count: 14, reach: 140 });
    tasks.finishPuzzle(!hasMissed);
  }

  /** @param {string} square */
  const spot = (square) => ballsOf(fen).get(square) === COLOURS[turnOf(fen)] && tasks.send(square);

  const tasks = followTasks(transport, "trap", {
    puzzle(task) {
      id = task.id;
      solver ??= new Solver(transport, { miss() {}, solve });
      return solver.open(id, true);
    },
    skip() {
      solver?.stop();
      solver?.showSolution().catch(report);
      setText(byId("detail"), t("The arrow shows the move."));
      tasks.finishPuzzle(false);
    },
    async question(task) {
      id = task.id;
      const shown = await withRetries(() => transport.ask("trap/question", { name: task.id }, "GET"), report);
      if (id !== task.id) return;
      ({ fen } = shown);
      board ??= new Board(byId("board"), (move) => tasks.send(move));
      board.set({
        position: { ...shown, movable: [COLOURS[turnOf(fen)]] },
        onSquare: shown.legal.length ? null : spot,
        arrows: shown.arrow ? [{ move: shown.arrow, kind: "good" }] : [],
        marked: [],
      });
      const turn = shown.praise ? "" : `${t("{name} to move", { name: sideName(turnOf(fen)) })}. `;
      setText(byId("detail"), turn + shown.task);
    },
    answered({ answer }) {
      const isMove = answer?.length === 4;
      board?.set({
        position: { fen },
        onSquare() {},
        arrows: isMove ? [{ move: answer, kind: "good" }] : [],
        marked: answer && !isMove ? [answer] : [],
      });
    },
  });
  onHint(() => solver?.hint());
}
