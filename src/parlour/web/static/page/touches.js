// A browser makes no click of a touch while another finger is down, as one often is on a shared screen.

const ECHO_MS = 500;

export function clickUnderEveryFinger() {
  /** @type {Map<number, {control: Element | null, isCrowded: boolean}>} */
  const presses = new Map();
  let made = { control: /** @type {Element | null} */ (null), at: 0 };
  /** @param {EventTarget | null} target */
  const controlOf = (target) => (target instanceof Element ? target.closest("button, a") : null);
  const early = { capture: true };

  addEventListener(
    "pointerdown",
    (event) => {
      if (event.pointerType !== "touch") return;
      if (event.isPrimary) presses.clear();
      made.control = null;
      for (const press of presses.values()) press.isCrowded = true;
      presses.set(event.pointerId, { control: controlOf(event.target), isCrowded: presses.size > 0 });
    },
    early,
  );
  addEventListener("pointercancel", (event) => presses.delete(event.pointerId), early);
  addEventListener(
    "pointerup",
    (event) => {
      const { control, isCrowded } = presses.get(event.pointerId) ?? {};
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
      const isDouble =
        made.control && controlOf(event.target) === made.control && event.timeStamp < made.at + ECHO_MS;
      if (!event.isTrusted || !isDouble) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    },
    early,
  );
}
