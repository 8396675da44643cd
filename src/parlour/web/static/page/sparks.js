// Sparks, confetti and things that fly. They only move and fade, which costs no layout, and never take a touch.
import { centreOf, prefersReducedMotion } from "./dom.js";
import { html } from "./render.js";

const COLOURS = ["#ffd63d", "#f4705f", "#4b96f0", "#86d65c", "#c58af5"];
export const FLIGHT_MS = 500;
const GOLDEN_TURN = 2.39996;
/** A new child of the body itself would have the whole page's styles worked out again. */
const layer = document.body.appendChild(html("div"));

/** @param {HTMLElement} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function launch(element, frames, timing) {
  if (prefersReducedMotion()) return;
  element.classList.add("flying");
  layer.append(element);
  element.animate(frames, { fill: "both", ...timing }).onfinish = () => element.remove();
}

/** Many sparks are the shadows of one, since each animation costs time in every frame.
 * @param {number} count @param {number} reach @param {number} first Which colour and turn it starts with. */
function sparks(count, reach, first = 0) {
  const shadows = Array.from({ length: count }, (_, index) => {
    const [angle, far] = [(first + index) * GOLDEN_TURN, reach * (0.7 + (index % 3) * 0.2)];
    return `${far * Math.cos(angle)}px ${far * Math.sin(angle)}px ${COLOURS[(first + index) % COLOURS.length]}`;
  });
  const element = html("span", { class: "spark" });
  element.style.boxShadow = shadows.join();
  return element;
}

/** @param {number} x @param {number} y @param {string} more */
const at = (x, y, more = "") => `translate(${x}px, ${y}px) ${more}`;

/** @param {Element} element @param {{count?: number, reach?: number, delay?: number}} look */
export function burst(element, { count = 8, reach = 46, delay = 0 } = {}) {
  const { x, y } = centreOf(element);
  const frames = [
    { transform: at(x, y, "rotate(0deg) scale(0)"), opacity: 1 },
    { opacity: 1, offset: 0.8 },
    { transform: at(x, y, "rotate(40deg) scale(1)"), opacity: 0 },
  ];
  launch(sparks(count, reach), frames, { duration: 700, delay, easing: "ease-out" });
}

export function confetti() {
  // Measured once, since each measure after a new spark would lay the page out again.
  const [width, height] = [innerWidth, innerHeight];
  for (let index = 0; index < 7; index++) {
    const x = ((0.1 + index * 0.618034) % 1) * width;
    const frames = [
      { transform: at(x, -110, "rotate(0deg)") },
      { transform: at(x + 50 * Math.cos(index), height + 110, `rotate(${index % 2 ? 260 : -260}deg)`) },
    ];
    launch(sparks(5, 80, index), frames, { duration: 1900 + 130 * (index % 4), delay: 110 * index });
  }
}

/** @param {HTMLElement} thing @param {Element} from @param {Element} to @param {number} delay */
export function fly(thing, from, to, delay) {
  const [start, end] = [centreOf(from), centreOf(to)];
  const frames = [
    { transform: at(start.x, start.y, "scale(1.3)"), opacity: 0 },
    { transform: at(start.x, start.y, "scale(1.5)"), opacity: 1, offset: 0.1 },
    { transform: at(end.x, end.y, "scale(1)"), opacity: 1 },
  ];
  launch(thing, frames, { duration: FLIGHT_MS, delay, easing: "ease-in-out" });
}
