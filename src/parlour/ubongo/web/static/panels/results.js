// The end of a game: who won, each round's times, and the answer to each card that was missed.

import { computerLevel } from "../../../../web/static/model/results.js";
import { byId } from "../../../../web/static/page/dom.js";
import { page, seconds, t } from "../../../../web/static/page/i18n.js";
import { copy } from "../../../../web/static/page/notices.js";
import { html, render } from "../../../../web/static/page/render.js";
import { starsOnJourney } from "../../../../web/static/panels/finale.js";
import { podium } from "../../../../web/static/panels/podium.js";
import { bubble } from "../../../../web/static/players/moods.js";
import { farewell } from "../banter.js";
import { areaPicture, markPicture } from "../board/pictures.js";
import { STEPS } from "../journey.js";
import { described, scoreText } from "../labels.js";
import { bestFor, countsFor, dailies, starsOf, stepKindOf, streak } from "../model/progress.js";

/** @typedef {import("../shared.js").Session} Session */

/** @param {import("../types.js").Result} result */
function cell({ time, area, solution, hinted }) {
  if (time !== null) return html("td", {}, seconds(time), hinted && ` (${t("with a hint")})`);
  const label = `${t("The answer")}: ${solution.map((each) => `${each.tile}, ${described(each.cells)}`).join(". ")}`;
  return html(
    "td",
    {},
    html("span", { class: "answer", role: "img", "aria-label": label }, areaPicture(area, solution)),
  );
}

/** @param {Session} session */
function soloNotes(session) {
  const { state, options } = session.view;
  const cards = state.results.flat();
  const score = { solved: state.scores[0], time: state.stopwatch ?? 0 };
  if (state.stage !== null || page.isInRoom) return [];
  if (options.daily) {
    const { id, result = "" } = dailies()[options.daily] ?? {};
    const line = id === page.table ? result : t("Your first try counts: {result}", { result });
    return [
      html(
        "p",
        {},
        [result && line, streak() && t("Days in a row: {count}", { count: streak() })]
          .filter(Boolean)
          .join(" · "),
      ),
      result && html("button", { "data-key": "copy", onclick: () => copy(result) }, t("Copy my result")),
    ];
  }
  if (cards.some((card) => card.hinted)) return [html("p", {}, t("A game with a hint sets no record."))];
  const best = bestFor({ ...options, level: state.levels[0] });
  if (!best) return [];
  const isBest = best.time === score.time && best.solved === score.solved;
  return [
    html(
      "p",
      {},
      isBest
        ? t("That is your personal best!")
        : t("Your best: {score}", { score: scoreText(best, options.cards) }),
    ),
  ];
}

/** Everyone with the cards that they won, the most first. @param {Session} session */
function ranking(session) {
  const { state, winners, seats } = session.view;
  const ranked = [...state.scores.keys()].sort((one, other) => state.scores[other] - state.scores[one]);
  const blocks = ranked.map((seat) => {
    const won = state.results.flat().filter((result) => result.goes_to === seat);
    const ahead = state.scores.filter((score) => score > state.scores[seat]).length;
    return {
      place: state.scores.some(Boolean) ? ahead + 1 : 0,
      people: [{ look: session.look(seat), name: `${session.name(seat)}: ${state.scores[seat]}` }],
      prizes: won.map(({ colour }) => html("span", { "data-colour": colour }, markPicture(colour))),
    };
  });
  const speaker = ranked.find((seat) => computerLevel(seats[seat]));
  const hasWon = speaker !== undefined && winners.includes(speaker) && (winners.length === 1 || null);
  return podium(
    blocks,
    speaker !== undefined &&
      session.mine.length > 0 &&
      bubble(farewell(computerLevel(seats[speaker]), hasWon)),
  );
}

/** A player's quickest card, or the one that they got furthest with. @param {Session} session @param {number} seat */
function highlight(session, seat) {
  const [best] = session.view.state.results
    .map((results) => results[seat])
    .sort(
      (one, other) =>
        (one.time ?? Number.MAX_VALUE) - (other.time ?? Number.MAX_VALUE) ||
        other.laid.length - one.laid.length,
    );
  if (!best?.laid.length) return null;
  const whose =
    session.mine.length > 1 ? t("Well played, {name}!", { name: session.name(seat) }) : t("Well played!");
  const praise =
    best.time === null
      ? t("You got this far with a card.")
      : t("Your quickest card took {time}.", { time: seconds(best.time) });
  return html(
    "div",
    { class: "highlight", "data-key": seat },
    html("span", { class: "answer" }, areaPicture(best.area, best.laid)),
    html("p", { "data-read": true }, html("b", {}, whose), " ", praise),
  );
}

/** The step of the journey that a game counts for. @param {Session} session */
function stepOf({ view: { seats, state, options }, mine }) {
  if (!mine.length || options.daily || state.stage !== null || page.isInRoom) return undefined;
  const level = Math.max(...seats.map(computerLevel));
  const kind = stepKindOf({
    side: state.levels[0],
    difficulty: options.difficulty,
    own: Boolean(options.own_tiles?.[0]),
  });
  return STEPS.findLast((step) =>
    "level" in step
      ? step.level === level && countsFor(step, state.levels[mine[0]])
      : "own" in step && seats.length === 1 && stepKindOf(step) === kind,
  );
}

/** @param {Session} session @param {(Node | false)[] | null} challenge What a challenge shows in place of the podium. */
export function showResults(session, challenge) {
  const { state, seats, winners } = session.view;
  const step = stepOf(session);
  const first = state.round - state.results.length + 1;
  const names = seats.map((_, seat) => html("th", { scope: "col" }, html("bdi", {}, session.name(seat))));
  const rows = state.results.map((results, index) =>
    html("tr", {}, html("th", { scope: "row" }, `${first + index}`), ...results.map(cell)),
  );
  const table = html(
    "table",
    {},
    html("caption", {}, t("Each round’s times. A missed card shows its answer.")),
    html("thead", {}, html("tr", {}, html("th", { scope: "col" }, t("Round")), ...names)),
    html("tbody", {}, ...rows),
  );
  render(
    byId("results"),
    ...(challenge ?? [ranking(session)]),
    step && starsOnJourney("ubongo", starsOf(step)),
    ...session.mine
      .filter((seat) => !winners.includes(seat) || !state.scores[seat])
      .map((seat) => highlight(session, seat)),
    ...(seats.length === 1 && session.mine.length && !challenge ? soloNotes(session) : []),
    rows.length > 0 && table,
  );
}
