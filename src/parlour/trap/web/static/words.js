// Moves and sides, in the player's language.
import { listed, t } from "../../../web/static/page/words.js";
import { PASS } from "./model/squares.js";

/** @param {string} move */
export const written = (move) => (move === PASS ? t("pass") : `${move.slice(0, 2)}–${move.slice(2)}`);

/** @param {number} side */
export const sideName = (side) => (side ? t("Dark") : t("Light"));

/** @param {string} name @param {string} move @param {string[]} captured */
export function spoken(name, move, captured) {
  const slide = t("{name} moves from {from} to {to}.", { name, from: move.slice(0, 2), to: move.slice(2) });
  return captured.length ? `${slide} ${t("Taken: {squares}.", { squares: listed(captured) })}` : slide;
}
