import { setVariables } from "../../../../web/static/page/dom.js";
import { listed, t } from "../../../../web/static/page/i18n.js";
import { html, render, svg } from "../../../../web/static/page/render.js";
import { COLOURS, FILES, placeOf, squareAt } from "../model/squares.js";

/** @typedef {import("./state.js").BoardState} BoardState */

/** A square's column and row on the screen. @param {BoardState} board @param {string} square */
export function onScreen(board, square) {
  const [file, rank] = placeOf(square);
  return board.isFlipped ? { x: 8 - file, y: rank } : { x: file, y: 8 - rank };
}

/** @param {BoardState} board @param {number} x @param {number} y */
export const squareOnScreen = (board, x, y) => (board.isFlipped ? squareAt(8 - x, y) : squareAt(x, 8 - y));

/** @param {BoardState} board */
export function buildSquares(board) {
  board.grid.setAttribute(
    "aria-label",
    t("The board. Arrow keys move, Enter picks and drops, S reads out the balls."),
  );
  const rows = FILES.map((_, y) => {
    const cells = FILES.map((_, x) => {
      const square = `${squareOnScreen(board, x, y)}`;
      const cell = html("div", {
        role: "gridcell",
        tabindex: x === 4 && y === 8 ? 0 : -1,
        "data-square": square,
        "data-file": y === 8 && square[0],
        "data-rank": x === 0 && square[1],
      });
      board.squares.set(square, cell);
      return cell;
    });
    return html("div", { role: "row" }, ...cells);
  });
  board.grid.textContent = "";
  board.grid.append(...rows);
}

/** @param {BoardState} board @param {string} square @param {string[] | undefined} takes */
function label(board, square, takes) {
  const colour = board.balls.get(square)?.colour;
  const parts = [square, colour === "o" ? t("light ball") : colour ? t("dark ball") : t("empty")];
  if (board.isTarget(square))
    parts.push(takes ? t("move here to take {squares}", { squares: listed(takes) }) : t("move here"));
  if (board.atRisk.includes(square)) parts.push(t("can be taken"));
  if (board.taken.includes(square)) parts.push(t("is taken"));
  if (board.marked.includes(square)) parts.push(t("marked"));
  if (board.glowing === square) parts.push(t("glowing"));
  return parts.join(", ");
}

/** @param {BoardState} board @param {BoardState["arrows"][number]} arrow */
function drawArrow(board, { move, kind }) {
  const [from, to] = [onScreen(board, move.slice(0, 2)), onScreen(board, move.slice(2))];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: kind,
    d: `M.3 -.1H${length - 0.3}v-.17l.45 .27l-.45 .27v-.17H.3z`,
    transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`,
  });
}

/** Each player's board is their half of it, or all of it if the other has none. @param {BoardState} board */
function paintHalves({ halves, outfits, isFlipped }) {
  const [near, far] = (isFlipped ? [...outfits].reverse() : outfits).map(({ board }) => board);
  halves[0].dataset.board = far ?? near ?? "";
  halves[1].dataset.board = near ?? far ?? "";
}

/** @param {BoardState} board */
export function paint(board) {
  const { captures, captured, last } = board.position;
  /** @param {string | null} square */
  const takenFrom = (square) => captures[`${board.selected}${square}`];
  // With no square under the pointer, as on a touch screen, show all that the chosen ball could take.
  const doomed = board.isTarget(board.hovered)
    ? (takenFrom(board.hovered) ?? [])
    : [...board.squares.keys()].flatMap((square) => takenFrom(square) ?? []);
  for (const [square, cell] of board.squares) {
    const classes = {
      selected: square === board.selected,
      target: board.isTarget(square),
      capturing: takenFrom(square),
      hovered: square === board.hovered,
      last: square === last.slice(0, 2) || square === last.slice(2),
      premove: square === board.premove.slice(0, 2) || square === board.premove.slice(2),
      marked: board.marked.includes(square),
      glowing: square === board.glowing,
      emptied: captured.includes(square),
      movable: board.onSquare || board.isMovable(square),
    };
    cell.className = Object.entries(classes)
      .flatMap(([name, isOn]) => (isOn ? name : []))
      .join(" ");
    cell.setAttribute("aria-selected", `${classes.selected}`);
    cell.setAttribute("aria-label", label(board, square, takenFrom(square)));
  }
  paintHalves(board);
  for (const [square, { element, colour }] of board.balls) {
    element.dataset.balls = board.outfits[COLOURS.indexOf(colour)].balls ?? "";
    setVariables(element, onScreen(board, square));
    element.classList.toggle("chosen", square === board.selected);
    element.classList.toggle("doomed", doomed.includes(square) || board.taken.includes(square));
    element.classList.toggle("at-risk", board.atRisk.includes(square));
  }
  render(board.arrowLayer, ...board.arrows.map((arrow) => drawArrow(board, arrow)));
}
