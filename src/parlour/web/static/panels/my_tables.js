// The lists of a player's games.

import { flushDeletions, queueDeletion } from "../model/deletions.js";
import { canReach, isHere, myTables, placeHere, placesOf } from "../model/tables.js";
import { byId } from "../page/dom.js";
import { listed, page, t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { afterChanceToUndo } from "../page/undo.js";
import { namesOf } from "../players/names.js";
import { lookForMovedTables, refreshMyTables } from "../players/refresh.js";

/** @import { Transport } from "../transport/transport.js" */
/** @import { StoredTable } from "../model/tables.js" */

const PAGE = 20;
const UNDO_MS = 8000;

/** @param {StoredTable} table */
export function standingOf({ game, status, seats = [], winners = [] }) {
  const names = listed(winners.map((seat) => namesOf(seats, game)[seat]));
  const ending = seats.length === 1 ? "" : names ? t("Won by {names}", { names }) : t("Draw");
  return { waiting: t("Waiting for the others"), over: ending }[status ?? ""] ?? "";
}

/** @param {StoredTable} table */
export const isWithinReach = (table) => isHere(table) || placesOf(table).some(canReach);

/** Nothing for a table that is here. @param {StoredTable} table */
export const whereIs = (table) =>
  isHere(table) ? "" : placeHere() === "server" ? t("On this device") : t("On the server");

/** A link's attributes. @param {Pick<Transport, "addressOf">} transport @param {string} id @param {StoredTable} table */
export function linkTo(transport, id, table) {
  const route = transport.addressOf(id);
  if (isHere(table)) return { href: navigate.linkTo(route) };
  return { href: placeHere() === "server" ? `/app/#${route}` : route, target: "_top" };
}

/** @param {Pick<Transport, "addressOf">} transport @param {[string, StoredTable]} entry @param {() => unknown} onDelete */
function row(transport, [id, table], onDelete) {
  const date = new Date(table.seen).toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
  });
  const label = t("Delete this game");
  return html(
    "li",
    { "data-key": id },
    html(
      "a",
      linkTo(transport, id, table),
      html("b", {}, page.titles[table.game ?? ""]),
      html("span", {}, namesOf(table.seats ?? [], table.game).join(", ")),
      html("small", {}, [date, standingOf(table), whereIs(table)].filter(Boolean).join(" · ")),
    ),
    html(
      "button",
      { class: "icon", "aria-label": label, title: label, onclick: once(onDelete) },
      icon("bin"),
    ),
  );
}

/** @param {Pick<Transport, "addressOf" | "viewTable" | "leaveTable">} transport @param {string} [game] */
export async function showMyTables(transport, game) {
  const lengths = { playing: PAGE, finished: PAGE };
  const leaving = new Set();

  /** @param {string} id */
  function deleteSoon(id) {
    leaving.add(id);
    show();
    afterChanceToUndo(t("The game is deleted. Stars stay."), UNDO_MS).then((isMeant) => {
      leaving.delete(id);
      if (isMeant) queueDeletion(id);
      show();
      flushDeletions(transport);
    });
  }

  function show() {
    const tables = myTables((table) => isWithinReach(table) && (!game || table.game === game));
    for (const list of /** @type {const} */ (["playing", "finished"])) {
      const rows = tables.filter(
        ([id, table]) => (table.status === "over") === (list === "finished") && !leaving.has(id),
      );
      const onclick = () => {
        lengths[list] += PAGE;
        show();
      };
      byId(list).hidden = !rows.length;
      render(
        byId(`${list}-tables`),
        ...rows.slice(0, lengths[list]).map((entry) => row(transport, entry, () => deleteSoon(entry[0]))),
        rows.length > lengths[list] &&
          html("li", { "data-key": "more" }, html("button", { onclick }, t("Show older games"))),
      );
    }
  }

  show();
  await Promise.all([refreshMyTables(transport), game || lookForMovedTables(transport)]);
  show();
}
