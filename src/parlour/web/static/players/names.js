import { recall } from "../model/memory.js";
import { t } from "../page/words.js";

/** @typedef {import("../types.js").SeatView} Seat */

export const myName = () => recall("name", "").trim() || t("Player");

/** Zero for a person. @param {Seat} seat */
export const computerLevel = (seat) => Number(seat.kind.split(":")[1] ?? 0);

/** @param {Seat} seat */
export function nameOf(seat) {
  const level = computerLevel(seat);
  return level ? t("Computer {level}", { level }) : (seat.name ?? t("Empty seat"));
}
