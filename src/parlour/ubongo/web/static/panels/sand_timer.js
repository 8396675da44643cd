// A sand timer. It stands still while the page is out of sight.
import { setVariables } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { picture } from "../../../../web/static/page/icons.js";
import { announce } from "../../../../web/static/page/notices.js";
import { html, render } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";

const TICK_MS = 250;
const WARNING_SECONDS = 5;

export class SandTimer {
  #timer = 0;

  /** @param {HTMLElement} place */
  constructor(place) {
    this.place = place;
  }

  /** @param {number} left @param {number} seconds */
  show(left, seconds) {
    const sand = html("span", { class: "sand" });
    setVariables(sand, { share: left / seconds });
    const words = t("{seconds} s", { seconds: Math.ceil(left) });
    render(this.place, picture("hourglass"), sand, html("b", { role: "timer" }, words));
  }

  /** @param {number} seconds @param {() => unknown} onEmpty */
  start(seconds, onEmpty) {
    let left = seconds;
    this.stop();
    this.#timer = setInterval(() => {
      if (document.hidden) return;
      left -= TICK_MS / 1000;
      this.show(left, seconds);
      if (left === WARNING_SECONDS) announce(t("{seconds} s", { seconds: left }));
      if (Number.isInteger(left) && left > 0 && left <= WARNING_SECONDS) play("count");
      if (left > 0) return;
      this.stop();
      onEmpty();
    }, TICK_MS);
  }

  stop() {
    clearInterval(this.#timer);
  }
}
