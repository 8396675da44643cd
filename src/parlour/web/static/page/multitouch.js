// A browser makes no click of a touch while another finger is down, as one often is on a shared screen. Nor
// does Chrome just after a flick, when it takes a tap for the end of a scroll.

const GHOST_CLICK_MS = 500;
const FLICK_MS = 2000;
const SLOP = 15;

export function clickUnderEveryFinger() {
  /** @type {Map<number, {control: Element | null, isCrowded: boolean, x: number, y: number}>} */
  const presses = new Map();
  let flickedAt = Number.NEGATIVE_INFINITY;
  let made = { control: /** @type {Element | null} */ (null), at: 0 };
  /** @param {EventTarget | null} target */
  const controlOf = (target) =>
    target instanceof Element ? target.closest("button, a, label, summary") : null;
  const early = { capture: true };

  addEventListener(
    "pointerdown",
    (event) => {
      if (event.pointerType !== "touch") return;
      if (event.isPrimary) presses.clear();
      made.control = null;
      for (const press of presses.values()) press.isCrowded = true;
      const isCrowded = presses.size > 0 || event.timeStamp < flickedAt + FLICK_MS;
      presses.set(event.pointerId, { control: controlOf(event.target), isCrowded, x: event.x, y: event.y });
    },
    early,
  );
  addEventListener("pointercancel", (event) => presses.delete(event.pointerId), early);
  addEventListener(
    "pointerup",
    (event) => {
      const { control, isCrowded, x = event.x, y = event.y } = presses.get(event.pointerId) ?? {};
      if (Math.hypot(event.x - x, event.y - y) > SLOP) flickedAt = event.timeStamp;
      presses.delete(event.pointerId);
      // A control whose touch was captured, such as a tile, is not the target here, and needs no click.
      const isOnIt = [event.target, document.elementFromPoint(event.clientX, event.clientY)].every(
        (each) => controlOf(each) === control,
      );
      if (!isCrowded || !isOnIt || !(control instanceof HTMLElement)) return;
      control.click();
      made = { control, at: event.timeStamp };
    },
    early,
  );
  addEventListener(
    "click",
    (event) => {
      // Suppress the ghost click, which would land on whatever has taken the control's place.
      const isDouble = made.control && event.timeStamp < made.at + GHOST_CLICK_MS;
      if (!event.isTrusted || !isDouble) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    },
    early,
  );
}
