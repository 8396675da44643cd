// A table of Ubongo in words.
import { listed, page, t } from "../../../../web/static/page/i18n.js";
import { difficultyName, scoreText, sideName } from "../labels.js";

/** @typedef {import("../shared.js").Session} Session */

/** @param {Session} session @param {number | null} seat */
const isMine = (session, seat) => session.mine.length === 1 && session.mine[0] === seat;

const MAX_LETTERS = 14;

/** A headline that grew would push the tiles from under a finger. @param {Session} session @param {number} seat */
function brief(session, seat) {
  const letters = [...session.name(seat)];
  return letters.length > MAX_LETTERS
    ? `${letters
        .slice(0, MAX_LETTERS - 3)
        .join("")
        .trim()}…`
    : letters.join("");
}

/** @param {Session} session */
function outcome(session) {
  const { state, winners, seats, options } = session.view;
  if (page.isInRoom && state.round <= 1) return state.scores[0] ? "Ubongo!" : t("This is how it goes.");
  if (!state.results.length) return t("No card was played.");
  if (seats.length > 1 && !state.scores.some(Boolean)) return t("Nobody wins a card.");
  // In a challenge only solved cards are timed, or giving up quickly would win a tie.
  const onSolved = state.results.reduce((sum, [{ time }]) => sum + (time ?? 0), 0);
  const time = options.challenge ? onSolved : (state.stopwatch ?? 0);
  if (seats.length === 1) return scoreText({ solved: state.scores[0], time }, state.round);
  if (winners.length > 1)
    return t("{names} share the win!", { names: listed(winners.map((seat) => session.name(seat))) });
  return isMine(session, winners[0]) ? t("You win!") : t("{name} wins!", { name: session.name(winners[0]) });
}

/** @param {Session} session */
export function headline(session) {
  const { state, status, seats } = session.view;
  const { phase, to_draw, starter, first } = state;
  if (status !== "playing") return status === "over" ? outcome(session) : t("Waiting for the others");
  if (state.resting) return t("Nobody was playing, so the game waits.");
  if (phase === "count")
    return isMine(session, first)
      ? t("Ubongo! You were first.")
      : t("{name} calls Ubongo!", { name: brief(session, first ?? 0) });
  if (phase === "race" && session.mine.every((seat) => state.progress[seat]?.gave_up)) {
    return session.mine.length ? t("You gave up. The others are still trying.") : t("The race is on.");
  }
  if (phase === "race" || seats.length === 1) return t("Find your tiles, and cover the area.");
  if (phase === "call")
    return isMine(session, starter)
      ? t("Call when everyone is ready.")
      : t("{name} will call.", { name: brief(session, starter) });
  return isMine(session, to_draw)
    ? t("Take a card from a pile.")
    : t("{name} takes a card.", { name: brief(session, to_draw ?? 0) });
}

/** @param {Session} session @param {import("../types.js").Result[]} results */
export function roundNews(session, results) {
  const winners = [...new Set(results.flatMap((result) => result.goes_to ?? []))];
  if (results.length === 1) return winners.length ? "Ubongo!" : t("This is how it goes.");
  const gain = (/** @type {number} */ seat) =>
    `${brief(session, seat)} +${results.filter((result) => result.goes_to === seat).length}`;
  return winners.length ? winners.map(gain).join(", ") : t("Nobody wins a card.");
}

/** @param {Session} session @param {number} round */
export function roundName(session, round) {
  const { state, options, seats } = session.view;
  if (seats.length > 1 || state.stage !== null) return t("Round {round}", { round });
  return t("Card {card} of {cards}", {
    card: round,
    cards: options.daily || typeof options.challenge === "number" ? 5 : options.cards,
  });
}

/** @param {import("../types.js").UbongoView} view */
export const terms = ({ options }) => [
  listed([...new Set(options.levels ?? [options.level])].map(sideName)),
  `${t("Count to")} ${options.count}`,
  `${t("Cards")}: ${difficultyName(options.difficulty)}`,
  ...((options.levels ?? [options.level]).some((side) => ["four", "five"].includes(side))
    ? [t("House rules")]
    : []),
  ...(options.expert ? [t("Experts: only the first keeps a card")] : []),
];
