import { insist } from "../../../../web/static/model/retry.js";
import { byId } from "../../../../web/static/page/dom.js";
import { report, toast } from "../../../../web/static/page/notices.js";
import { once } from "../../../../web/static/page/once.js";
import { t } from "../../../../web/static/page/words.js";
import { teach } from "../../../../web/static/panels/lessons.js";
import { CAPTURE_MS } from "../board/anim.js";
import { Board } from "../board/board.js";
import { START } from "../model/squares.js";
import { playComputer } from "../opponent.js";

const LESSONS = [
  {
    fen: START,
    move: "e1e5",
    task: t(
      "You play the light balls. A ball slides straight, as far as you like, but never jumps. Follow the arrow.",
    ),
    praise: t("Well done. Forwards, backwards and sideways are all allowed."),
  },
  {
    fen: "x3x3x/9/9/9/1oxx5/9/9/9/o3o3o o 0 1",
    move: "e1e5",
    task: t("Trap dark balls between two of yours, and they are taken. Close this trap."),
    praise: t("Trapped! The whole row goes, as long as it has no gap."),
  },
  {
    fen: "x7x/9/4x4/1o7/4x4/9/9/9/o7o o 0 1",
    move: "b6e6",
    task: t("There is a second way: step between two dark balls."),
    praise: t("Both are taken. That is called entering."),
  },
  {
    fen: "x7x/9/9/9/xxxx1xxx1/9/9/9/o3o3o o 0 1",
    move: "e1e5",
    task: t("Four on one side, three on the other. Step in, and count how many go."),
    praise: t("Three from each side: entering always takes the same number from both."),
  },
  {
    fen: "x7x/9/9/9/2xo1x3/9/9/9/o3o3o o 0 1",
    move: "e1e5",
    task: t("This looks dangerous. Slide in beside your other ball anyway."),
    praise: t("Safe! Only the player who moves can take. Leave your opponent just one ball, and you win."),
  },
];

/** @param {import("../seam.js").Transport} transport */
export function start(transport) {
  let lesson = LESSONS[0];

  async function setUp() {
    board.show({
      ...(await insist(() => transport.ask("trap/position", { fen: lesson.fen }), report)),
      movable: ["o"],
    });
    board.point([{ move: lesson.move, kind: "good" }]);
  }

  const board = new Board(byId("board"), (move) => {
    if (move === lesson.move) return pass();
    toast(t("That is allowed, but try the move that the arrow shows."));
    setTimeout(() => setUp().catch(report), CAPTURE_MS / 2);
  });

  const pass = teach("trap", LESSONS, (next) => {
    lesson = next;
    setUp().catch(report);
  });
  byId("finish").addEventListener(
    "click",
    once(() => playComputer(transport, 0, {}, "1")),
  );
}
