import { squareOnScreen } from "./paint.js";

const SLOP = 6;

/** Pointer input on the board. The board is measured at each event, so a resize cannot mislead it. */
export class Drag {
  /** @type {string | null} */ origin = null;
  /** @type {HTMLElement | null} */ #ball = null;
  #press = { id: -1, x: 0, y: 0, wasSelected: false, hasMoved: false };

  /** @param {import("./state.js").BoardState} board */
  constructor(board) {
    this.board = board;
    const { grid } = board;
    grid.addEventListener("pointerdown", (event) => this.#down(event));
    grid.addEventListener("pointermove", (event) => this.#move(event));
    grid.addEventListener("pointerup", (event) => this.#up(event));
    grid.addEventListener("pointerleave", () => this.#hover(null));
    grid.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const loss of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
      grid.addEventListener(loss, (event) => event.pointerId === this.#press.id && this.cancel());
    }
    addEventListener("blur", () => this.cancel());
    // A screen reader's click comes with no pointer events.
    grid.addEventListener("click", (event) => {
      const square = event.target instanceof HTMLElement && event.target.dataset.square;
      if (square && event.detail === 0) board.choose(square);
    });
  }

  /** In squares, from the top left. @param {PointerEvent} event */
  #place(event) {
    const { left, top, width } = this.board.grid.getBoundingClientRect();
    const [x, y] = [(9 * (event.clientX - left)) / width, (9 * (event.clientY - top)) / width];
    return { x, y, square: squareOnScreen(this.board, Math.floor(x), Math.floor(y)) };
  }

  /** @param {string | null} square */
  #hover(square) {
    if (square === this.board.hovered) return;
    this.board.hovered = square;
    this.board.paint();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { board } = this;
    // A first finger down means that any earlier touch has ended, whether or not we were told.
    if (event.isPrimary) this.cancel();
    const { square } = this.#place(event);
    if (this.origin || event.button !== 0 || !square) return;
    if (board.onSquare || !board.isMovable(square)) return board.choose(square);
    this.#press = {
      id: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      wasSelected: board.selected === square,
      hasMoved: false,
    };
    this.origin = board.selected = square;
    board.premove = "";
    this.#ball = board.balls.get(square)?.element ?? null;
    board.grid.setPointerCapture(event.pointerId);
    board.paint();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    const { x, y, square } = this.#place(event);
    if (!this.#ball) return this.#hover(event.pointerType === "mouse" ? square : null);
    if (event.pointerId !== press.id) return;
    press.hasMoved ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP;
    if (!press.hasMoved) return;
    const isFinger = event.pointerType === "touch";
    this.#ball.classList.add("dragged");
    this.#ball.style.transform = `translate(${100 * x - 50}%, ${100 * y - (isFinger ? 170 : 50)}%) scale(${isFinger ? 1.5 : 1.1})`;
    this.#hover(square);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const { board, origin } = this;
    const { id, wasSelected, hasMoved } = this.#press;
    if (event.pointerId !== id || !origin) return;
    const { square } = this.#place(event);
    if (board.isTarget(square)) this.#drop(`${origin}${square}`);
    else if (square === origin ? wasSelected && !hasMoved : hasMoved) board.selected = null;
    this.cancel();
    board.paint();
  }

  /** A ball whose move is not shown yet stays where it was let go. @param {string} move */
  async #drop(move) {
    const [style, transform] = [this.#ball?.style, this.#ball?.style.transform ?? ""];
    const answered = this.board.move(move);
    if (this.board.isOptimistic || this.board.premove) return;
    queueMicrotask(() => style?.setProperty("transform", transform));
    await answered;
    style?.removeProperty("transform");
  }

  cancel() {
    this.#ball?.classList.remove("dragged");
    this.#ball?.style.removeProperty("transform");
    this.origin = this.#ball = null;
    this.#press.id = -1;
    this.#hover(null);
  }
}
