// The host's choice of the next round: which game, and whether on screens, with the real box, or as puzzles.
import { byId, typed } from "../page/dom.js";
import { optionsIn, setValue, valueIn } from "../page/forms.js";
import { LOOKS } from "./looks.js";

/** @import { RoomView } from "../types.js" */

export class NextRound {
  /** Until the host says otherwise, a room keeps the options that it was opened with. */
  #hasOwnOptions = false;
  #isSet = false;

  /** @param {() => unknown} onChange */
  constructor(onChange) {
    byId("starting").addEventListener("change", ({ target }) => {
      this.#hasOwnOptions ||= target instanceof Element && Boolean(target.closest("form"));
      onChange();
    });
  }

  get game() {
    return valueIn("round-game");
  }

  get #activity() {
    return /** @type {RoomView["activity"]} */ (valueIn("round-activity"));
  }

  /** @param {RoomView} view */
  show(view) {
    if (!this.#isSet) {
      setValue("round-game", view.game);
      setValue("round-activity", view.activity);
    }
    this.#isSet = true;
    this.#hasOwnOptions ||= Boolean(view.lesson || view.overview?.plan);
    for (const game of LOOKS.keys()) {
      byId(`${game}-games`).hidden = game !== this.game || this.#activity === "puzzles";
      byId(`${game}-puzzles`).hidden = game !== this.game || this.#activity !== "puzzles";
    }
    byId("puzzle-time").hidden = byId("about-puzzles").hidden = this.#activity !== "puzzles";
    byId("about-wooden").hidden = this.#activity !== "wooden";
  }

  /** @param {RoomView} view */
  action(view) {
    const [type, game, activity] = [/** @type {const} */ ("start_round"), this.game, this.#activity];
    if (activity === "puzzles")
      return {
        type,
        game,
        activity,
        theme: valueIn(`${game}-theme`) || null,
        seconds: Number(valueIn("puzzle-time")),
      };
    const options =
      this.#hasOwnOptions || game !== view.game ? optionsIn(typed(`${game}-options`, HTMLFormElement)) : null;
    return { type, game, activity, options, seconds: Number(valueIn(`${game}-round-time`)) || null };
  }
}
