// What the stronger player gives, and when a run of games asks for more.
import { ballsToTake } from "./rules.js";
import { START } from "./squares.js";

/** @import { TrapOptionsOutput as Options } from "../types.js" */
/** @typedef {import("../../../../web/static/model/results.js").Played<Options>} Played */

const RUN = 3;
const MAX_OFFERED = 5;

/** The giver keeps a ball to lose. @param {import("./rules.js").Rules} rules */
export const mostGiven = (rules) => Math.min(ballsToTake(rules) - 1, MAX_OFFERED);

/** @param {Options} options */
export const hasUsualStart = ({ fen, odds }) => fen === START || Boolean(odds?.balls);

/** The balls that the player gave, or if it is negative, was given. @param {Played} game */
const given = ({ seat, options: { odds } }) => (odds ? odds.balls * (odds.seat === seat ? 1 : -1) : 0);

/** After three like games that went one way, the odds for a rematch, by its seats: one ball more from the winner.
 * @param {Played[]} games The oldest first, up to the one that has just ended.
 * @returns {{odds: Options["odds"], giver: number} | null} `giver` is the winner's seat in that last game. */
export function fairerOdds(games) {
  const last = games.at(-1);
  if (!last || last.adapts || last.result === "drawn" || !hasUsualStart(last.options)) return null;
  const run = games.filter(({ against }) => `${against}` === `${last.against}`).slice(-RUN);
  const isOneSided = run.every((game) => game.result === last.result && given(game) === given(last));
  const next = given(last) + (last.result === "won" ? 1 : -1);
  if (run.length < RUN || !isOneSided || Math.abs(next) > mostGiven(last.options)) return null;

  const giver = last.result === "won" ? last.seat : 1 - last.seat;
  const { odds } = last.options;
  // Time and balls come from one side, so time that the loser gave goes first.
  if (odds?.seconds && odds.seat !== giver) return { odds: { ...odds, seat: giver, seconds: null }, giver };
  const seat = next > 0 ? 1 - last.seat : last.seat;
  return { odds: next ? { seat, balls: Math.abs(next), seconds: odds?.seconds ?? null } : null, giver };
}
