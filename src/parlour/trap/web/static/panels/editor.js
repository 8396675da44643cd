// Setting up a position, ball by ball.
import { byId, typed } from "../../../../web/static/page/dom.js";
import { once } from "../../../../web/static/page/once.js";
import { ballsOf, fenOf, START } from "../model/squares.js";

/** Returns the function that opens the editor. `onDone` gets the new position, or null.
 * @param {import("../seam.js").Transport} transport @param {import("../board/board.js").Board} board
 * @param {(fen: string | null) => unknown} onDone */
export function editor(transport, board, onDone) {
  const form = typed("editor", HTMLFormElement);
  const field = typed("fen", HTMLInputElement);
  const turn = typed("turn", HTMLSelectElement);

  /** @param {string} fen */
  const show = (fen) => {
    board.show({ fen });
    turn.value = fen.split(" ")[1] === "x" ? "x" : "o";
  };
  /** @param {Map<string, import("../model/squares.js").Colour>} balls */
  const set = (balls) => {
    field.value = fenOf(balls, turn.value);
    show(field.value);
  };
  /** @param {string | null} fen */
  const close = (fen) => {
    form.hidden = true;
    byId("study").hidden = false;
    board.onEdit = null;
    byId("edit").focus();
    onDone(fen);
  };

  field.addEventListener("input", () => /^([ox1-9]+\/){8}[ox1-9]+ /.test(field.value) && show(field.value));
  turn.addEventListener("change", () => set(ballsOf(board.scene.fen)));
  byId("clear").addEventListener("click", () => set(new Map()));
  byId("reset").addEventListener("click", () => {
    turn.value = "o";
    set(ballsOf(START));
  });
  byId("cancel-edit").addEventListener("click", () => close(null));
  form.addEventListener(
    "submit",
    once(async () => close((await transport.ask("trap/position", { fen: field.value })).fen)),
  );

  return () => {
    form.hidden = false;
    byId("study").hidden = true;
    board.onEdit = (square) => {
      const balls = ballsOf(board.scene.fen);
      const colour = new FormData(form).get("ball") === "x" ? "x" : "o";
      if (balls.get(square) === colour) balls.delete(square);
      else balls.set(square, colour);
      set(balls);
    };
    field.value = board.scene.fen;
    show(field.value);
    board.point([]);
    form.querySelector("input")?.focus();
  };
}
