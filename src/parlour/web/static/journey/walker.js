// The player's animal on the map. It stands beside a step, and walks the road from one to another.
import { prefersReducedMotion } from "../page/dom.js";
import { html, render } from "../page/render.js";
import { play } from "../page/sound.js";
import { figure, profileLook } from "../players/faces.js";

/** In pixels on the map. @typedef {{x: number, y: number}} Point */

/** A long way is walked from near its end. */
const MAX_POINTS = 17;

export class Walker {
  element = html("div", { class: "walker" });
  /** The whole road. @type {Point[]} */ road = [];
  /** For each step, its place in `road`, and where to stand beside it. @type {{index: number, beside: Point}[]} */
  stops = [];
  at = 0;

  /** @param {number} step */
  standAt(step) {
    const { x, y } = this.stops[step].beside;
    this.at = step;
    this.element.style.translate = `${x}px ${y}px`;
    render(this.element, figure(profileLook()));
  }

  /** @param {number} step @param {number} msAPoint */
  async walkTo(step, msAPoint) {
    const [from, to] = [this.stops[this.at], this.stops[step]];
    this.standAt(step);
    if (from === to || prefersReducedMotion()) return;
    const between = this.road.slice(Math.min(from.index, to.index) + 1, Math.max(from.index, to.index));
    if (to.index < from.index) between.reverse();
    const way = [from.beside, ...between, to.beside].slice(-MAX_POINTS);
    const steps = setInterval(() => play("step"), 260);
    this.element.classList.add("walking");
    for (const earlier of this.element.getAnimations()) earlier.finish();
    const frames = way.map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
    await this.element.animate(frames, way.length * msAPoint).finished;
    clearInterval(steps);
    this.element.classList.remove("walking");
  }
}
