// Opening a game with the player's own settings.
import { getSetting, setSetting } from "../../../web/static/model/player_data.js";
import { isExperienced } from "../../../web/static/model/profiles.js";
import { openTable } from "../../../web/static/players/seats.js";
import { knownRating, updateRating } from "./model/ratings.js";
import { goalId, rulesFor, SHORT_GAME, WHOLE_GAME } from "./model/rules.js";

/** A level, or "adapts". */
export const chosenLevel = () => getSetting("setting.trap-level", isExperienced() ? "2" : "adapts");

/** @param {string} choice */
export const levelOf = (choice) => (choice === "adapts" ? knownRating("games").fitting : Number(choice));

export const chosenGoal = () =>
  getSetting("setting.trap-goal", goalId(isExperienced() ? WHOLE_GAME : SHORT_GAME));

/** @param {string} id */
export const chooseGoal = (id) => setSetting("setting.trap-goal", id);

/** The player's own rules, or those with another goal. */
export const chosenRules = (goal = chosenGoal()) => rulesFor(goal, getSetting("setting.trap-endless", false));

export function chosenSide() {
  const side = getSetting("setting.trap-side", /** @type {string} */ ("0"));
  return side === "either" ? Math.round(Math.random()) : Number(side);
}

export function chosenOptions(rules = chosenRules()) {
  const [minutes, increment] = getSetting("setting.trap-clock", "0+0").split("+").map(Number);
  return { ...rules, clock: minutes ? { seconds: 60 * minutes, increment } : null };
}

/** @param {import("./shared.js").Transport} transport @param {number} side
 * @param {import("./types.js").Contract["options"]} options @param {string} choice A level, or "adapts".
 * @param {string} [step] Of the journey. */
export async function playComputer(transport, side, options, choice = chosenLevel(), step = undefined) {
  if (choice === "adapts") await updateRating(transport, "games");
  const seats = ["human", `computer:${levelOf(choice)}`];
  const request = { game: "trap", seats: side ? seats.reverse() : seats, options };
  // A game from a set position says little about how well someone plays.
  return openTable(transport, request, undefined, { adapts: choice === "adapts" && !options.fen, step });
}
