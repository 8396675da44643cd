// The engine's search of the position on the analysis board: starting it, stopping it, and its arrow.
import { pause } from "../../../../web/static/model/time.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { clearLines, deepen } from "./lines.js";

/** Stepping quickly through a game should not queue a search for every position passed. */
const DEBOUNCE_MS = 200;

export class Search {
  #run = 0;
  #isOn = false;
  #ownsArrow = false;

  /** @param {import("../shared.js").Transport} transport @param {import("../board/board.js").Board} board
   * @param {{line: () => import("./review.js").Line, isAllowed: () => boolean, choose: (move: string) => unknown}} page */
  constructor(transport, board, page) {
    this.transport = transport;
    this.board = board;
    this.page = page;
    byId("stop").addEventListener("click", () => (this.#isOn ? this.#stop() : this.start()));
    document.addEventListener("visibilitychange", () => this.resume());
  }

  async start() {
    const run = ++this.#run;
    const isWanted = () => run === this.#run && this.page.isAllowed() && !document.hidden;
    this.#isOn = true;
    setText(byId("stop"), t("Stop"));
    await pause(DEBOUNCE_MS);
    const on = { choose: this.page.choose, find: (/** @type {string} */ move) => this.#point(move) };
    await deepen(this.transport, this.page.line(), isWanted, on).catch((error) => {
      if (isWanted()) clearLines();
      report(error);
    });
  }

  /** After something that may have held it up. */
  resume() {
    if (this.#isOn) this.start();
  }

  /** The board is going on to another position. */
  leave() {
    this.#run++;
    this.#isOn = this.#ownsArrow = false;
  }

  /** The page has an arrow of its own to show. */
  yieldArrow() {
    this.#ownsArrow = false;
  }

  #stop() {
    this.#run++;
    this.#isOn = false;
    setText(byId("stop"), t("Go deeper"));
  }

  /** @param {string} move */
  #point(move) {
    if (this.board.hasArrows && !this.#ownsArrow) return;
    this.#ownsArrow = true;
    this.board.set({ arrows: [{ move, kind: "good" }] });
  }
}
