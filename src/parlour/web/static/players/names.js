import { recall } from "../model/memory.js";
import { t } from "../page/words.js";

/** @typedef {import("../types.js").SeatView} Seat */

export const myName = () => recall("name", "").trim() || t("Player");

/** Zero for a person. @param {Seat} seat */
export const computerLevel = (seat) => Number(seat.kind.split(":")[1] ?? 0);

/** By seat. Players of one name are told apart by their seats' numbers. @param {Seat[]} seats */
export function namesOf(seats) {
  const names = seats.map((seat) =>
    computerLevel(seat) ? t("Computer {level}", { level: computerLevel(seat) }) : seat.name,
  );
  const isShared = (/** @type {string} */ name) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) =>
    !name ? t("Empty seat") : isShared(name) ? `${name} (${seat + 1})` : name,
  );
}
