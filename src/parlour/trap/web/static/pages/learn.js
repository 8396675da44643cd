import { FIRST_LESSON } from "../../../../web/static/model/lessons.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { pause } from "../../../../web/static/model/time.js";
import { demonstrate } from "../../../../web/static/page/demonstration.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { play } from "../../../../web/static/page/sound.js";
import { teach } from "../../../../web/static/panels/lessons.js";
import { CAPTURE_MS } from "../board/anim.js";
import { Board } from "../board/board.js";
import { beginAfter, hostOf, STEPS } from "../journey.js";
import { firstStep, showHint, showSlide } from "../panels/hints.js";
import { showRefutation } from "../panels/refutation.js";
import { TREASURES } from "../treasures.js";

/** @param {import("../shared.js").Transport} transport */
export async function start(transport) {
  const asked = new URLSearchParams(location.search).get("lesson");
  const step = STEPS.find((each) => "lesson" in each && each.lesson === asked) ?? STEPS[0];
  const name = "lesson" in step ? step.lesson : FIRST_LESSON;
  const { tasks } = await withRetries(() => transport.ask("trap/lesson", { name }, "GET"), report);
  const board = new Board(byId("board"), (move) => judge(move).catch(report));
  let task = tasks[0];
  let hints = 0;

  function setUp() {
    board.set({ position: { ...task, movable: ["o"] }, onSquare: task.kind === "spot" ? judgeSquare : null });
    if (task.kind === "follow") showSlide(board, task.hint.move);
  }

  /** @param {string} square */
  function judgeSquare(square) {
    if (!task.right.includes(square)) {
      play("wrong");
      lesson.slip();
      return setText(byId("detail"), `${t("Not that one.")} ${task.task}`);
    }
    board.set({ onSquare() {}, marked: task.right, arrows: [{ move: task.hint.move, kind: "bad" }] });
    play("card");
    lesson.pass();
  }

  /** @param {string} move */
  async function judge(move) {
    if (task.right.includes(move)) {
      board.set({ marked: task.threatened[move] ?? [] });
      return lesson.pass();
    }
    lesson.slip();
    const reply = task.replies[move];
    if (reply) {
      await showRefutation(transport, board, { fen: task.fen, moves: [move] }, reply, () => true);
    } else {
      setText(byId("detail"), `${t("That is allowed, but there is a better move.")} ${task.task}`);
      await pause(CAPTURE_MS);
    }
    setUp();
    if (reply) setText(byId("detail"), `${t("Try again.")} ${task.task}`);
  }

  function hint() {
    if (task.kind !== "spot" && !board.legalMoves.length) return;
    lesson.slip();
    if (task.kind === "follow") return showSlide(board, task.hint.move);
    if (task.kind !== "spot")
      return setText(byId("detail"), showHint(board, task.hint, firstStep(task.hint) + hints++));
    board.set({ arrows: [{ move: task.hint.move, kind: "bad" }] });
    setText(byId("detail"), `${t("Dark could play the arrow’s move.")} ${task.task}`);
    if (hints++) demonstrate(board.elementOf(task.right[0]));
  }

  const lesson = teach(
    TREASURES,
    tasks,
    (next) => {
      task = next;
      hints = 0;
      setUp();
    },
    { lesson: name, teacher: hostOf(step) },
  );
  byId("hint").addEventListener("click", hint);
  onClicks({ finish: () => beginAfter(transport, step) });
}
