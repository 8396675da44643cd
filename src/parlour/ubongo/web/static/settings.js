// What each player has chosen for their games.
import { getSetting, mine } from "../../../web/static/model/player_data.js";
import { isExperienced } from "../../../web/static/model/profiles.js";
import { winsAgainst } from "../../../web/static/model/results.js";

/** @typedef {import("./types.js").UbongoOptionsOutput} Options */

const FASTEST = 5;

/** Until someone chooses, it is the slowest computer that they have not beaten. */
export function chosenLevel() {
  let next = isExperienced() ? 2 : 1;
  while (!isExperienced() && next < FASTEST && winsAgainst("ubongo", next).length) next++;
  return Number(getSetting("setting.ubongo-level", next));
}

/** @returns {Options["level"]} */
export const sideOf = (profile = mine()) => profile.getSetting("setting.ubongo-side", "simple");

export const wantsOwnTiles = (profile = mine()) => profile.getSetting("setting.ubongo-own", false);

/** For a table of one person. @param {number} seats */
export const usualOptions = (seats) => ({
  level: sideOf(),
  own_tiles: Array(seats).fill(wantsOwnTiles()),
  difficulty: getSetting("setting.ubongo-difficulty", /** @type {Options["difficulty"]} */ ("mixed")),
  expert: getSetting("setting.ubongo-expert", false),
});

/** A number that was left wrong among the options does not block the first screen. */
export function usualCount() {
  const count = Number(getSetting("setting.ubongo-count", 20));
  return Number.isInteger(count) && count >= 1 && count <= 60 ? count : 20;
}
