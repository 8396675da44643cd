// A table of Trap in words.

import { computerLevel } from "../../../../web/static/model/results.js";
import { minutes } from "../../../../web/static/model/time.js";
import { counted, t } from "../../../../web/static/page/i18n.js";
import { goalName, sideName } from "../labels.js";
import { hasUsualStart } from "../model/odds.js";
import { ballsToTake, winsAsPrinted } from "../model/rules.js";
import { ballCount, movesEach, PASS, sideAhead } from "../model/squares.js";

/** @import { Session } from "../shared.js" */

const DRAW_WARNING_PLIES = 30;
export const LEAD_WARNING_PLIES = 20;

/** @param {Session} session */
const leader = (session) => ({ name: session.name(sideAhead(session.view.state.fen)) });

/** @param {Session} session */
export function headline(session) {
  const { status, state, winners, seats } = session.view;
  const isMine = (/** @type {number} */ seat) => session.mine.length === 1 && session.mine[0] === seat;
  if (status === "waiting") return t("Waiting for the others");
  if (status === "over") {
    if (!winners.length) return t("It’s a draw.");
    return isMine(winners[0]) ? t("You win!") : t("{name} wins!", { name: session.name(winners[0]) });
  }
  if (isMine(state.turn)) return t("Your turn");
  return computerLevel(seats[state.turn])
    ? t("{name} is thinking…", { name: session.name(state.turn) })
    : t("{name} to move", { name: session.name(state.turn) });
}

/** @param {Session} session */
export function detail(session, advice = "") {
  const { state, winners, seats, options } = session.view;
  const name = session.name(1 - (winners[0] ?? state.turn));
  const reasons = {
    captures: winsAsPrinted(options)
      ? t("Fewer than two balls are left for {name}.", { name })
      : t("{name} has filled every place.", { name: session.name(winners[0] ?? 0) }),
    resignation: t("{name} resigned.", { name }),
    time: t("Time ran out for {name}.", { name }),
    balls: t("The game was stopped, so the balls were counted."),
    absence: t("{name} has left the game.", { name }),
    agreement: t("The players agreed on it."),
    repetition: t("The same position came up three times."),
    quiet_plies: t("Fifty moves each went by without a capture."),
    lead:
      state.plies_to_win === 0
        ? t("{name} was far enough ahead, and twenty moves each went by without a capture.", leader(session))
        : t("{name} was far enough ahead, and the same position came up three times.", leader(session)),
  };
  if (state.reason) return reasons[state.reason];
  if (computerLevel(seats[state.turn]) && session.connections[0].pong?.warm === false) {
    return t("It is still getting ready. The first time, that takes up to half a minute.");
  }
  const asker = { name: session.name(state.offer?.seat ?? 0) };
  const asking =
    state.offer?.kind === "draw"
      ? t("{name} offers a draw.", asker)
      : t("{name} asks to take back a move.", asker);
  const isOwn = session.mine.length === 1 && session.mine[0] === state.offer?.seat;
  const offer = isOwn
    ? t("Waiting for {name} to answer.", { name: session.name(1 - session.mine[0]) })
    : asking;
  return [state.offer && offer, warning(session, name), advice].filter(Boolean).join(" ") || goal(session);
}

/** @param {Session} session */
function goal({ view: { state, options, status }, mine }) {
  if (status !== "playing" || mine.length !== 1) return "";
  const left = ballsToTake(options, ballCount(state.fen, 1 - mine[0]));
  return counted("Take {count} more ball to win.", "Take {count} more balls to win.", left);
}

/** @param {Session} session @param {string} lastMover */
function warning(session, lastMover) {
  const { moves, repetitions, plies_to_draw: left, plies_to_win: toWin, clock, turn } = session.view.state;
  if (clock && clock.since > session.view.now) {
    return t("The server was away. The clock waits up to a minute for {name}.", { name: session.name(turn) });
  }
  if (moves.at(-1) === PASS) return t("{name} cannot move, and passes.", { name: lastMover });
  if (toWin !== null && repetitions === 2)
    return t("This position has come up twice. A third time wins the game for {name}.", leader(session));
  if (toWin !== null && toWin <= LEAD_WARNING_PLIES)
    return t("Moves left before {name} wins, unless a ball is taken: {count}", {
      ...leader(session),
      count: movesEach(toWin),
    });
  if (repetitions === 2) return t("This position has come up twice. A third time is a draw.");
  if (left === null || left > DRAW_WARNING_PLIES) return "";
  return t("Moves left before a draw, unless a ball is taken: {count}", { count: movesEach(left) });
}

/** @param {import("../types.js").TrapOptionsOutput} options */
export function terms(options) {
  const { clock, endless, odds, winning_lead: lead } = options;
  const giver = { side: sideName(odds?.seat ?? 0) };
  const time =
    clock &&
    t("{time} each, and {seconds} s more a move", {
      time: minutes(1000 * clock.seconds),
      seconds: clock.increment,
    });
  return [
    goalName(options),
    lead &&
      counted("A lead of {count} ball wins in the end", "A lead of {count} balls wins in the end", lead),
    time ?? t("No clock"),
    odds?.balls && counted("{side} gives {count} ball", "{side} gives {count} balls", odds.balls, giver),
    odds?.seconds && t("{side} has only {time}", { ...giver, time: minutes(1000 * odds.seconds) }),
    endless && t("Endless: no draws by rule"),
    !hasUsualStart(options) && t("From a set position"),
  ].flatMap((term) => term || []);
}
