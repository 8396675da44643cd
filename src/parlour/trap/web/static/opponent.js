// Opening a game with the player's own settings.
import { getSetting, setSetting } from "../../../web/static/model/player_data.js";
import { isExperienced } from "../../../web/static/model/profiles.js";
import { openTable } from "../../../web/static/players/seats.js";
import { adaptedLevel } from "./model/progress.js";
import { PRINTED_RULES, SHORT_GAME } from "./model/rules.js";

/** @import { Rules } from "./model/rules.js" */

/** A level, or "adapts". */
export const chosenLevel = () => getSetting("setting.trap-level", isExperienced() ? "2" : "adapts");

/** @param {string} choice */
export const levelOf = (choice) => (choice === "adapts" ? adaptedLevel() : Number(choice));

/** The setting's value for one of `GOALS`. @param {Rules} goal */
export const goalId = (goal) => `${goal.lose_at}`;

/** @param {string} id */
export const chooseGoal = (id) => setSetting("setting.trap-goal", id);

/** The player's own rules, or those with another goal. @returns {Rules} */
export const chosenRules = (
  goal = getSetting("setting.trap-goal", goalId(isExperienced() ? PRINTED_RULES : SHORT_GAME)),
) => ({
  ...PRINTED_RULES,
  lose_at: Number(goal),
  endless: getSetting("setting.trap-endless", false),
});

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
export function playComputer(transport, side, options, choice = chosenLevel(), step = undefined) {
  const seats = ["human", `computer:${levelOf(choice)}`];
  const request = { game: "trap", seats: side ? seats.reverse() : seats, options };
  // A game from a set position says little about how well someone plays.
  return openTable(transport, request, undefined, { adapts: choice === "adapts" && !options.fen, step });
}
