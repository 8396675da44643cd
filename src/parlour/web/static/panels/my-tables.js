// The lists of a player's games.

import { myTables } from "../model/tables.js";
import { byId } from "../page/dom.js";
import { place } from "../page/place.js";
import { html, render } from "../page/render.js";
import { listed, page, t } from "../page/words.js";
import { namesOf } from "../players/names.js";
import { lookForMovedTables, refreshMyTables } from "../players/refresh.js";

/** @import { Transport } from "../transport/transport.js" */
/** @import { Kept } from "../model/tables.js" */

/** @param {Kept} table */
export function standingOf({ game, status, seats = [], winners = [] }) {
  const names = listed(winners.map((seat) => namesOf(seats, game)[seat]));
  const ending = seats.length === 1 ? "" : names ? t("Won by {names}", { names }) : t("Draw");
  return { waiting: t("Waiting for the others"), over: ending }[status ?? ""] ?? "";
}

/** @param {Pick<Transport, "addressOf">} transport @param {[string, Kept]} entry */
function row(transport, [id, table]) {
  const date = new Date(table.seen).toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
  });
  return html(
    "li",
    { "data-key": id },
    html(
      "a",
      { href: place.linkTo(transport.addressOf(id)) },
      html("b", {}, page.titles[table.game ?? ""]),
      html("span", {}, namesOf(table.seats ?? [], table.game).join(", ")),
      html("small", {}, [date, standingOf(table)].filter(Boolean).join(" · ")),
    ),
  );
}

/** @param {Pick<Transport, "addressOf" | "viewTable">} transport @param {string} [game] */
export async function showMyTables(transport, game) {
  function show() {
    const tables = myTables().filter(([, table]) => !game || table.game === game);
    for (const list of ["playing", "finished"]) {
      const rows = tables.filter(([, table]) => (table.status === "over") === (list === "finished"));
      byId(list).hidden = !rows.length;
      render(byId(`${list}-tables`), ...rows.map((entry) => row(transport, entry)));
    }
  }
  show();
  await Promise.all([refreshMyTables(transport), game || lookForMovedTables(transport)]);
  show();
}
