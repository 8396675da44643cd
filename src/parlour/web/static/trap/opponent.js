// Games against the computer, and the level that adapts to the player.
import { clamp } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { myName, openTable } from "../table/seats.js";

export const adaptedLevel = () => recall("trap.adapted", 2);

/** Up after a win, down after a loss. @param {number} played @param {number} change */
export function adapt(played, change) {
  remember("trap.adapted", clamp(played + change, 1, 10));
}

/** @param {number} side @param {object} options @param {string} choice A level, or "adapts". */
export function playComputer(side, options, choice = recall("setting.trap-level", "2")) {
  const adapts = choice === "adapts";
  const seats = ["human", `computer:${adapts ? adaptedLevel() : choice}`];
  return openTable("trap", side ? seats.reverse() : seats, options, [{ name: myName() }], { adapts });
}
