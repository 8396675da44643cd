// On the first screen: the games that wait for this player, whose turn it is, and what was played.

import { computerLevel } from "../model/results.js";
import { myTables } from "../model/tables.js";
import { byId } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { place } from "../page/place.js";
import { html, render } from "../page/render.js";
import { page, t } from "../page/words.js";
import { iconFace, seatFace, sittersAt } from "../players/faces.js";
import { namesOf } from "../players/names.js";
import { standingOf } from "./my-tables.js";

/** @import { Transport } from "../transport/transport.js" */
/** @typedef {import("../types.js").Contract["view"]} View */
/** @typedef {{toAct: number[], picture: Node, news: string}} Glance */

/** By game, what its table looks like to a seat. Each game's home script adds its own.
 * @type {Record<string, (view: any, seat: number) => Glance>} */
export const glances = {};

const MOST_SHOWN = 2;

/** @param {string} id @param {import("../model/tables.js").Kept} table @param {View | undefined} view */
function glanceAt(id, table, view) {
  const { game = "", seats = [], seat = -1, status, tokens } = table;
  const glance = view && glances[game]?.(view, seat);
  const isShared = tokens.length > 1;
  const toAct = status === "playing" ? (glance?.toAct ?? []) : [];
  const isRematch = status === "waiting" && seat < 0 && seats.every((each) => each.name);
  const isMyTurn = toAct.includes(seat) || isRematch;
  const isFriend = seats.some((each, number) => number !== seat && !computerLevel(each)) && !isShared;
  const other = Math.max(
    seats.findIndex((_, number) => number !== seat),
    0,
  );
  const turn = toAct.length
    ? t("{name} to move", { name: namesOf(seats, game)[toAct[0]] })
    : page.titles[game];
  const words = isMyTurn ? t("Your turn") : standingOf(table) || turn;
  return { id, game, glance, isFriend, words, seats, other, isNews: isMyTurn || status === "over" };
}

/** @param {Pick<Transport, "addressOf">} transport @param {ReturnType<typeof glanceAt>} table */
function row(transport, { id, game, glance, isNews, words, seats, other }) {
  const about = [namesOf(seats, game)[other], glance?.news].filter(Boolean).join(" · ");
  return html(
    "li",
    { "data-key": id },
    html(
      "a",
      { href: place.linkTo(transport.addressOf(id)), class: isNews && "lit", title: page.titles[game] },
      seats[other] && seatFace(game, seats[other], sittersAt(id).get(other)),
      html("span", { class: "words" }, html("b", {}, words), html("bdi", {}, about)),
      html("span", { class: "glimpse", "aria-hidden": "true" }, glance?.picture),
      icon(isNews ? "play" : "hourglass"),
    ),
  );
}

/** A friend who waits comes first. Games left against a computer do not pile up: the latest of each kind shows.
 * @param {Pick<Transport, "addressOf">} transport @param {Map<string, View>} views */
export function showWaiting(transport, views) {
  const open = myTables()
    .filter(([, table]) => table.status && (table.status !== "over" || table.isNews))
    .map(([id, table]) => glanceAt(id, table, views.get(id)))
    .filter(
      (each, index, all) =>
        each.isFriend || all.findIndex((one) => !one.isFriend && one.game === each.game) === index,
    );
  /** @param {typeof open[number]} table */
  const urgency = ({ isFriend, isNews }) => Number(isFriend) + 2 * Number(isFriend && isNews);
  open.sort((one, other) => urgency(other) - urgency(one));
  const shown = open.slice(0, open.length > MOST_SHOWN ? MOST_SHOWN - 1 : MOST_SHOWN);
  const rest = open.slice(shown.length);
  const more = html(
    "a",
    {
      href: place.linkTo("/players#games"),
      class: rest.some((each) => each.isFriend && each.isNews) && "lit",
    },
    iconFace("more"),
    html("b", { class: "words" }, t("{count} more games", { count: rest.length })),
  );
  byId("waiting").hidden = !open.length;
  render(
    byId("waiting"),
    ...shown.map((table) => row(transport, table)),
    rest.length > 0 && html("li", { "data-key": "more" }, more),
  );
}
