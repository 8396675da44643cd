// On the first screen: the games that wait for this player, whose turn it is, and what was played.

import { computerLevel } from "../model/results.js";
import { myTables } from "../model/tables.js";
import { byId } from "../page/dom.js";
import { counted, page, t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { html, render } from "../page/render.js";
import { face, iconFace, seatLook, sittersAt } from "../players/faces.js";
import { nameOf, namesOf } from "../players/names.js";
import { isWithinReach, linkTo, standingOf, whereIs } from "./my_tables.js";

/** @import { Transport } from "../transport/transport.js" */
/** @import { StoredTable } from "../model/tables.js" */
/** @typedef {import("../types.js").Contract["view"]} View */
/** @typedef {{toAct: number[], picture: Node, news: string}} Glance */

/** By game, what its table looks like to a seat. Each game's home script adds its own.
 * @type {Record<string, (view: any, seat: number) => Glance>} */
export const summaries = {};

const MAX_FOLDED = 2;
const MORE_AT_ONCE = 20;
let room = MAX_FOLDED;

/** @param {StoredTable} table */
const hasPeople = ({ seats = [] }) => seats.filter((seat) => !computerLevel(seat)).length > 1;

/** @param {string} id @param {StoredTable} table @param {View | undefined} view */
function summaryOf(id, table, view) {
  const { game = "", seats = [], seat = -1, name = nameOf(), status, tokens } = table;
  const glance = view && summaries[game]?.(view, seat);
  const toAct = status === "playing" ? (glance?.toAct ?? []) : [];
  const isInvitation = status === "waiting" && seats.some((each) => !each.name);
  const isMyTurn = toAct.includes(seat) || (status === "waiting" && seat < 0 && !isInvitation);
  const mustSend = Boolean(table.link?.mustSend);
  const isNews = isMyTurn || mustSend || status === "over";
  const isFriend = hasPeople(table) && tokens.length === 1;
  const own = seat < 0 ? seats.findIndex((each) => each.name === name) : seat;
  const other = seats.findIndex((_, number) => number !== own);
  const turn = toAct.length
    ? t("{name} to move", { name: namesOf(seats, game)[toAct[0]] })
    : page.titles[game];
  const sending = status === "over" ? t("Send the result") : t("Send your move");
  const words = mustSend ? sending : isMyTurn ? t("Your turn") : standingOf(table) || turn;
  // A friend who waits comes first, and last an invitation that nobody has answered, or a game elsewhere.
  const urgency =
    isInvitation || whereIs(table) ? -1 : Number(hasPeople(table)) + 2 * Number(isFriend && isNews);
  return { id, table, glance, words, other, isNews, urgency };
}

/** @param {Pick<Transport, "addressOf">} transport @param {ReturnType<typeof summaryOf>} glanced */
function row(transport, { id, table, glance, isNews, words, other }) {
  const { game = "", seats = [] } = table;
  const about = [whereIs(table), namesOf(seats, game)[other], glance?.news].filter(Boolean).join(" · ");
  return html(
    "li",
    { "data-key": id },
    html(
      "a",
      { ...linkTo(transport, id, table), class: isNews && "lit", title: page.titles[game] },
      seats[other] ? face(seatLook(game, seats[other], sittersAt(id).get(other))) : iconFace("stopwatch"),
      html("span", { class: "words" }, html("b", { "data-read": isNews }, words), html("bdi", {}, about)),
      html("span", { class: "glimpse", "aria-hidden": "true" }, glance?.picture),
      icon(isNews || whereIs(table) ? "play" : "hourglass"),
    ),
  );
}

/** Games left against a computer, or alone, do not pile up: the latest of each game shows. */
function openTables() {
  const shown = new Set();
  return myTables(
    (table) =>
      table.status &&
      (table.status !== "over" || table.isNews || table.link?.mustSend) &&
      isWithinReach(table),
  ).filter(([, table]) => {
    const kind = `${table.game} ${whereIs(table)}`;
    return hasPeople(table) || (!shown.has(kind) && shown.add(kind));
  });
}

/** @param {Pick<Transport, "addressOf">} transport @param {Map<string, View>} views */
export function showWaiting(transport, views) {
  const open = openTables()
    .map(([id, table]) => summaryOf(id, table, views.get(id) ?? table.link?.view))
    .sort((one, other) => other.urgency - one.urgency);
  const shown = open.slice(0, open.length > room ? room - 1 : room);
  const rest = open.slice(shown.length);
  function unfold() {
    room += MORE_AT_ONCE;
    showWaiting(transport, views);
    byId("waiting").querySelectorAll("a")[shown.length].focus();
  }
  const more = html(
    "button",
    { id: "more-games", class: rest.some((each) => each.urgency > 1) && "lit", onclick: unfold },
    iconFace("more"),
    html("b", { class: "words" }, counted("{count} more game", "{count} more games", rest.length)),
  );
  render(
    byId("waiting"),
    ...shown.map((table) => row(transport, table)),
    rest.length > 0 && html("li", { "data-key": "more" }, more),
  );
  byId("waiting").hidden = !open.length;
}
