// "What does this move take?": the balls that matter are set up, and the rules answer.
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { counted, t } from "../../../../web/static/page/i18n.js";
import { navigate } from "../../../../web/static/page/navigation.js";
import { report } from "../../../../web/static/page/notices.js";
import { Board } from "../board/board.js";
import { cycled } from "../model/placing.js";
import { BALLS, ballsOf, COLOURS, fenOf } from "../model/squares.js";

/** Returns what opens it. @param {import("../shared.js").Transport} transport */
export function offerDispute(transport) {
  const dialog = typed("dispute", HTMLDialogElement);
  const board = new Board(byId("board"), () => {});
  let balls = ballsOf(history.state?.dispute ?? "");
  /** Null while the balls are set up, and then the move as far as it has been tapped. @type {string | null} */
  let move = null;

  const keep = () => navigate.replaceState({ dispute: dialog.open ? fenOf(balls, "o") : undefined });

  /** @param {string} verdict @param {string} words @param {string[]} taken */
  function show(verdict, words, taken = []) {
    board.set({ position: { fen: fenOf(balls, "o") } });
    board.set({
      glowing: move?.slice(0, 2) || null,
      taken,
      arrows: move?.length === 4 ? [{ move, kind: "good" }] : [],
    });
    setText(byId("verdict"), verdict);
    setText(byId("why"), words);
    byId("show-move").hidden = move !== null;
    byId("change-balls").hidden = move === null;
    typed("show-move", HTMLButtonElement).disabled = !balls.size;
    keep();
  }

  function setUp() {
    move = null;
    show(
      t("Set up the balls that matter, before the move."),
      t("Tap a hole once for a light ball, twice for a dark one, and again to empty it."),
    );
  }

  /** @param {string} begun */
  function askForMove(begun) {
    move = begun;
    show(begun ? t("Tap where it goes.") : t("Tap the ball that moves."), "");
  }

  /** @param {string} asked */
  async function judge(asked) {
    move = asked;
    const [light, dark] = COLOURS.map((colour) =>
      [...balls.keys()].filter((square) => balls.get(square) === colour),
    );
    const { is_legal, taken, why } = await transport.ask("trap/dispute", { light, dark, move: asked });
    const verdict = taken.length
      ? counted("It takes {count} ball.", "It takes {count} balls.", taken.length)
      : t("It takes nothing.");
    if (move === asked) show(is_legal ? verdict : t("That move is not allowed."), why, taken);
  }

  /** @param {string} square */
  function onSquare(square) {
    if (move === null) {
      balls = cycled(balls, square);
      const colour = balls.get(square);
      if ([...balls.values()].filter((each) => each === colour).length > BALLS) balls = cycled(balls, square);
      setUp();
    } else if (balls.has(square)) askForMove(square);
    else if (move) judge(move.slice(0, 2) + square).catch(report);
  }

  function open() {
    dialog.showModal();
    setUp();
  }

  board.set({ onSquare });
  dialog.addEventListener("close", keep);
  onClicks({
    "show-move": () => askForMove(""),
    "change-balls": setUp,
    "clear-board": () => {
      balls = new Map();
      setUp();
    },
  });
  if (history.state?.dispute) open();
  return open;
}
