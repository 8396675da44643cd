import { ARROWS } from "../../../../web/static/page/dom.js";
import { listed, t } from "../../../../web/static/page/i18n.js";
import { announce } from "../../../../web/static/page/notices.js";
import { sideName } from "../labels.js";
import { COLOURS } from "../model/squares.js";
import { onScreen, squareOnScreen } from "./paint.js";

/** @typedef {import("./state.js").BoardState} BoardState */

/** @param {BoardState} board */
function readOut(board) {
  for (const [side, colour] of COLOURS.entries()) {
    const squares = [...board.balls].filter(([, ball]) => ball.colour === colour).map(([square]) => square);
    announce(`${sideName(side)}: ${listed(squares.sort())}.`);
  }
}

/** @param {BoardState} board @param {string} square */
function press(board, square) {
  board.choose(square);
  if (board.selected !== square) return;
  const targets = [...board.squares.keys()].filter((each) => board.isTarget(each));
  announce(
    targets.length ? t("It can go to {squares}.", { squares: listed(targets) }) : t("It cannot move now."),
  );
}

/** Arrows walk the squares, and so does typing a square's name. @param {BoardState} board */
export function listenToKeys(board) {
  board.grid.addEventListener("focusin", (event) => {
    for (const cell of board.squares.values()) cell.tabIndex = cell === event.target ? 0 : -1;
  });
  board.grid.addEventListener("keydown", (event) => {
    const square = event.target instanceof HTMLElement && event.target.dataset.square;
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const { x, y } = onScreen(board, square);
    const arrow = ARROWS[event.key];
    /** @type {string | null} */
    let next = square;
    if (arrow) next = squareOnScreen(board, x + arrow[0], y + arrow[1]);
    else if (/^[a-i]$/.test(event.key)) next = event.key + square[1];
    else if (/^[1-9]$/.test(event.key)) next = square[0] + event.key;
    else if (event.key === "Enter" || event.key === " ") press(board, square);
    else if (event.key === "Escape") [board.selected, board.premove] = [null, ""];
    else if (event.key.toLowerCase() === "s") readOut(board);
    else return;
    event.preventDefault();
    board.hovered = next ?? square;
    board.squares.get(board.hovered)?.focus();
    board.paint();
  });
}
