// The end of a game: the winner on stage, the stars, and one thing that went well.

import { computerLevel, gamesOf, MAX_STARS } from "../../../../web/static/model/results.js";
import { storedTable } from "../../../../web/static/model/tables.js";
import { byId } from "../../../../web/static/page/dom.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { icon, stars } from "../../../../web/static/page/icons.js";
import { once } from "../../../../web/static/page/once.js";
import { html, render } from "../../../../web/static/page/render.js";
import { celebrate, onStage, starsOnJourney } from "../../../../web/static/panels/finale.js";
import { bubble } from "../../../../web/static/players/moods.js";
import { awardSticker } from "../../../../web/static/treasures/collection.js";
import { showNews } from "../../../../web/static/treasures/news.js";
import { farewell } from "../banter.js";
import { beadPicture, smallBoard } from "../board/pictures.js";
import { STEPS } from "../journey.js";
import { isLinked } from "../links/games.js";
import { isSpotless } from "../model/feats.js";
import { fairerOdds, hasUsualStart } from "../model/odds.js";
import { starsOf, suits } from "../model/progress.js";
import { isRated, rankOf, updateRating } from "../model/ratings.js";
import { leadWithOdds, rulesIn } from "../model/rules.js";
import { TREASURES } from "../treasures.js";
import { beltLink } from "./belts.js";

/** @import { Session } from "../shared.js" */

const FANFARE_MS = 3200;

/** @param {Session} session @param {number} side */
async function showHighlight(session, side) {
  const { state, options } = session.view;
  const line = { fen: options.fen, moves: state.moves, ...rulesIn(options) };
  const { best } = await session.transport.ask("trap/highlight", { ...line, side });
  if (!best) return;
  const whose =
    session.mine.length > 1 ? t("Well played, {name}!", { name: session.name(side) }) : t("Well played!");
  render(
    byId("highlight"),
    smallBoard(best.fen, { move: best.move, marked: best.squares, side }),
    html("p", { "data-read": true }, html("b", {}, whose), " ", best.praise),
  );
}

/** @param {Session} session */
async function showBelt(session) {
  if (!gamesOf("trap").some((game) => game.id === page.table && isRated(game))) return;
  const before = rankOf("games");
  await updateRating(session.transport, "games");
  render(byId("belt"), beltLink("games", before));
  session.showRematch();
}

/** A star for each win against this game's opponent, as against a computer. */
function starsAgainstFriend() {
  const games = gamesOf("trap");
  const friend = `${games.find(({ id }) => id === page.table)?.against}`;
  const wins = games.filter(({ result, against }) => result === "won" && `${against}` === friend);
  return stars(Math.min(wins.length, MAX_STARS));
}

/** @param {Session} session @param {boolean} hasJustEnded */
export async function showFinale(session, hasJustEnded) {
  const { winners, seats, options, state } = session.view;
  const level = session.mine.length ? Math.max(...seats.map(computerLevel)) : 0;
  const hasWon = winners.some((seat) => session.mine.includes(seat));
  // Of the steps that the game counts for, the one that asks the most.
  const step = STEPS.findLast(
    (each) => "level" in each && each.level === level && suits(each.twist, session.mine[0], options),
  );
  const order = winners[0] === 1 ? [1, 0] : [0, 1];
  render(
    byId("cast"),
    ...order.map((seat) => onStage(session.look(seat), winners.includes(seat))),
    level > 0 && bubble(farewell(level, winners.length === 1 ? !hasWon : null)),
  );
  render(
    byId("reward"),
    step && starsOnJourney("trap", starsOf(step)),
    isLinked(page.table) && starsAgainstFriend(),
  );
  byId("finale").hidden = false;
  if (hasJustEnded) celebrate(hasWon || (!session.mine.length && winners.length > 0));
  const winner = winners.length === 1 && session.sitters.get(winners[0]);
  if (winner && hasUsualStart(options) && isSpotless(options.fen, state.fen, winners[0]))
    awardSticker("trap", "spotless", winner);
  if (session.mine.length) showNews(TREASURES, FANFARE_MS);
  const comforted = session.mine.find((seat) => !winners.includes(seat));
  await Promise.all([comforted !== undefined && showHighlight(session, comforted), showBelt(session)]);
}

/** @param {Session} session */
export function offerFairerGame(session) {
  const { status, rematch } = session.view;
  const upToThis = (games = gamesOf("trap")) =>
    games.slice(0, games.findIndex(({ id }) => id === page.table) + 1);
  const isOpen =
    status === "over" && !rematch && !page.isInRoom && storedTable(page.table).seat !== undefined;
  const fairer = isOpen && fairerOdds(upToThis());
  /** @param {import("../types.js").TrapOptionsOutput["odds"]} odds */
  const changes = (odds) => ({ odds, winning_lead: leadWithOdds(session.view.options, odds?.balls ?? 0) });
  const button =
    fairer &&
    html(
      "button",
      { id: "fairer", class: "tool", onclick: once(() => session.rematch(changes(fairer.odds))) },
      html("span", { class: "row" }, icon("scales"), session.face(fairer.giver), "−", beadPicture("o")),
      html("span", {}, t("A fairer game")),
    );
  render(byId("fairer-place"), button);
}
