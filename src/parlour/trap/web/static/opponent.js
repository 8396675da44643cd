// Opening a game against the computer.
import { recall } from "../../../web/static/model/memory.js";
import { myName } from "../../../web/static/players/names.js";
import { openTable } from "../../../web/static/players/seats.js";
import { adaptedLevel } from "./model/progress.js";

/** @param {import("./seam.js").Transport} transport @param {number} side
 * @param {import("./types.js").Contract["options"]} options @param {string} choice A level, or "adapts". */
export function playComputer(transport, side, options, choice = recall("setting.trap-level", "2")) {
  const adapts = choice === "adapts";
  const seats = ["human", `computer:${adapts ? adaptedLevel() : choice}`];
  const request = { game: "trap", seats: side ? seats.reverse() : seats, options };
  return openTable(transport, request, [{ name: myName() }], { adapts });
}
