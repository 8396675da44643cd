// A hand that shows what to do: it taps one thing, or drags it to another. Any touch sends it away.
import { centreOf, prefersReducedMotion } from "./dom.js";
import { icon } from "./icons.js";
import { html } from "./render.js";

export function stopDemonstrating() {
  document.querySelector(".hand")?.remove();
}

/** @param {Element | null | undefined} from @param {Element | null | undefined} to */
export function demonstrate(from, to = from) {
  stopDemonstrating();
  if (!from || !to) return;
  const [start, end] = [from, to].map(centreOf).map(({ x, y }) => `${x}px ${y}px`);
  const hand = html("div", { class: "hand" }, icon("hand"));
  hand.style.translate = start;
  document.body.append(hand);
  if (prefersReducedMotion()) return;
  const frames = [
    { translate: start, scale: 1.4, opacity: 0 },
    { translate: start, scale: 1, opacity: 1, offset: 0.25, easing: "ease-in-out" },
    { translate: end, scale: 1, opacity: 1, offset: 0.7 },
    { translate: end, scale: 1.4, opacity: 0 },
  ];
  hand.animate(frames, { duration: from === to ? 1300 : 2200, iterations: 6 });
}

for (const end of ["pointerdown", "keydown", "resize"])
  addEventListener(end, stopDemonstrating, { capture: true });
