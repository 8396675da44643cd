// A hint in steps: why, then which ball, then where to.
import { demonstrate } from "../../../../web/static/page/demonstration.js";
import { t } from "../../../../web/static/page/i18n.js";
import { written } from "../labels.js";

/** @import { Board } from "../board/board.js" */
/** @import { Hint } from "../types.js" */

export const LAST_STEP = 2;

/** @param {Board} board @param {string} move */
export function showSlide(board, move) {
  board.set({ arrows: [{ move, kind: "good" }] });
  demonstrate(board.elementOf(move.slice(0, 2)), board.elementOf(move.slice(2)));
}

/** A reason with nothing to mark would show nothing to a child who cannot read. @param {Hint} hint */
export const firstStep = (hint) => (hint.squares.length ? 0 : 1);

/** Returns its words. @param {Board} board @param {Hint} hint @param {number} step */
export function showHint(board, { move, squares, why }, step) {
  board.set({ marked: squares, glowing: step > 0 ? move.slice(0, 2) : null });
  if (step < LAST_STEP) return step ? `${why} ${t("Move the glowing ball.")}` : why;
  showSlide(board, move);
  return `${why} ${t("Try {move}.", { move: written(move) })}`;
}
