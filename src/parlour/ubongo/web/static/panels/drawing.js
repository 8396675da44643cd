// Filling a grid's squares with a stroke, or rubbing them out with one that starts on a filled square.

const STEP_PX = 8;
/** Within this time of a stroke, a click is its end. */
const CLICK_MS = 400;

/** Returns a test for whether a click is part of a stroke.
 * @param {HTMLElement} grid @param {(key: string, isFilled: boolean) => unknown} fill */
export function drawOn(grid, fill) {
  /** @type {{id: number, x: number, y: number, isFilled: boolean} | null} */
  let stroke = null;
  let endedAt = Number.NEGATIVE_INFINITY;

  /** Only near its middle, so that a stroke round a corner takes no square with it. @param {number} x @param {number} y */
  function keyAt(x, y) {
    const square = document.elementFromPoint(x, y);
    if (square?.parentElement !== grid) return null;
    const box = square.getBoundingClientRect();
    const isNear = Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) < 0.45 * box.width;
    return isNear ? square.getAttribute("data-key") : null;
  }

  grid.addEventListener("pointerdown", ({ target, pointerId: id, button, x, y }) => {
    if (stroke || button || !(target instanceof HTMLButtonElement)) return;
    stroke = { id, x, y, isFilled: target.getAttribute("aria-pressed") !== "true" };
    fill(`${target.dataset.key}`, stroke.isFilled);
  });
  addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (stroke?.id !== pointerId) return;
    const steps = Math.ceil(Math.hypot(x - stroke.x, y - stroke.y) / STEP_PX);
    for (let step = 1; step <= steps; step++) {
      const key = keyAt(
        stroke.x + ((x - stroke.x) * step) / steps,
        stroke.y + ((y - stroke.y) * step) / steps,
      );
      if (key) fill(key, stroke.isFilled);
    }
    stroke = { ...stroke, x, y };
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(
      end,
      ({ pointerId }) => {
        if (stroke?.id === pointerId) [stroke, endedAt] = [null, performance.now()];
      },
      { capture: true },
    );
  }
  grid.addEventListener("keydown", () => {
    endedAt = Number.NEGATIVE_INFINITY;
  });
  return () => Boolean(stroke) || performance.now() < endedAt + CLICK_MS;
}
