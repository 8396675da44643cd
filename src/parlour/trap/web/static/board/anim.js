// Balls slide, and a capture shows its jaws before the balls go.
import { setVariables } from "../../../../web/static/page/dom.js";
import { html } from "../../../../web/static/page/render.js";
import { COLOURS, placeOf, squareAt } from "../model/squares.js";
import { onScreen } from "./paint.js";

/** @typedef {import("./state.js").BoardState} BoardState */

export const SLIDE_MS = 450;
export const CAPTURE_MS = 1400;

/** @param {BoardState} board @param {string} from @param {string} to */
function showBand(board, from, to) {
  const [one, other] = [onScreen(board, from), onScreen(board, to)];
  const band = html("div", { class: "band" });
  setVariables(band, {
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    wide: Math.abs(one.x - other.x) + 1,
    tall: Math.abs(one.y - other.y) + 1,
  });
  board.ballLayer.prepend(band);
  setTimeout(() => band.remove(), CAPTURE_MS);
}

/** A band runs from the ball that moved over each run that goes, to the ball that closes it, if any.
 * @param {BoardState} board @param {string} landing */
function showJaws(board, landing) {
  const [file, rank] = placeOf(landing);
  for (const [across, up] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    /** @param {number} steps */
    const along = (steps) => squareAt(file + across * steps, rank + up * steps) ?? "";
    let run = 0;
    while (board.position.captured.includes(along(run + 1))) run++;
    const isClosed = board.balls.get(along(run + 1))?.colour === board.balls.get(landing)?.colour;
    if (run) showBand(board, landing, along(run + Number(isClosed)));
  }
}

/** Bring the balls to where they should be. Returns the sound that fits.
 * @param {BoardState} board @param {Map<string, import("../model/squares.js").Colour>} wanted */
export function rearrange(board, wanted) {
  const gone = [...board.balls].filter(([square, ball]) => wanted.get(square) !== ball.colour);
  const come = [...wanted].filter(([square, colour]) => board.balls.get(square)?.colour !== colour);
  for (const [square] of gone) board.balls.delete(square);
  let landing = "";
  for (const colour of COLOURS) {
    const leaving = gone.filter(([, ball]) => ball.colour === colour);
    const arriving = come.filter(([, each]) => each === colour).map(([square]) => square);
    if (leaving.length === 1 && arriving.length === 1) {
      board.balls.set(arriving[0], leaving[0][1]);
      landing = arriving[0];
      continue;
    }
    for (const [square, { element }] of leaving) {
      element.classList.add("taken");
      if (board.position.captured.includes(square)) setTimeout(() => element.remove(), CAPTURE_MS);
      else element.remove();
    }
    for (const square of arriving) {
      const element = html("div", { class: `ball ${colour}` });
      setVariables(element, onScreen(board, square));
      board.ballLayer.append(element);
      board.balls.set(square, { colour, element });
    }
  }
  if (!landing) return null;
  if (landing !== board.position.last.slice(2) || !board.position.captured.length) return "slide";
  showJaws(board, landing);
  return "capture";
}
