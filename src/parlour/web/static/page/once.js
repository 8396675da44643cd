import { setBusy } from "./busy_indicator.js";
import { navigate } from "./navigation.js";
import { dismissToast, report } from "./notices.js";

/** @type {Set<EventTarget | null>} */
const busy = new Set();
addEventListener("pageshow", () => busy.clear());

/** @type {DOMRect | undefined} */
let lastClicked;
let isSecondClick = false;
// A double click's second half may land on whatever has taken the first one's place. But browsers also count a
// quick tap on the next button as a second click, and that one is meant.
addEventListener(
  "click",
  ({ detail, clientX: x, clientY: y, target }) => {
    const { left = 0, right = -1, top = 0, bottom = -1 } = lastClicked ?? {};
    isSecondClick = detail > 1 && left <= x && x <= right && top <= y && y <= bottom;
    lastClicked =
      target instanceof Element ? target.closest("button, a")?.getBoundingClientRect() : undefined;
  },
  { capture: true },
);

/** A handler that a double click cannot run twice. If the work returns an address, the page goes there.
 * @param {(event: any) => unknown} work @param {boolean} goesInSteps A quick second tap is then meant. */
export function once(work, goesInSteps = false) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const control = event.currentTarget;
    if (busy.has(control) || (event.type === "click" && isSecondClick && !goesInSteps)) return;
    busy.add(control);
    // What was said of the last try must not lie over the result of this one.
    dismissToast();
    setBusy(control, true);
    let address;
    try {
      address = await work(event);
    } catch (error) {
      report(error);
    } finally {
      if (!(typeof address === "string" && (await navigate.go(address)))) busy.delete(control);
      setBusy(control, busy.has(control));
    }
  };
}
