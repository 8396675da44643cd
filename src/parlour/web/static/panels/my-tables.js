import { Refusal } from "../model/refusal.js";
import { keep, myTables, summary } from "../model/tables.js";
import { byId } from "../page/dom.js";
import { html, render } from "../page/render.js";
import { listed, page, t } from "../page/words.js";
import { nameOf } from "../players/names.js";

const MOST_REFRESHED = 20;

/** @import { Transport } from "../transport/transport.js" */

/** @param {Transport} transport @param {[string, import("../model/tables.js").Kept]} entry */
function row(transport, [id, { game, status, seats = [], winners = [], seen }]) {
  const names = listed(winners.map((seat) => nameOf(seats[seat])));
  const ending = seats.length === 1 ? "" : names ? t("Won by {names}", { names }) : t("Draw");
  const note = { waiting: t("Waiting for the others"), over: ending }[status ?? ""];
  const date = new Date(seen).toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
  });
  const title = html("b", {}, page.titles[game ?? ""]);
  const details = html("small", {}, [date, note].filter(Boolean).join(" · "));
  return html(
    "li",
    { "data-key": id },
    html(
      "a",
      { href: transport.addressOf(id) },
      title,
      html("span", {}, seats.map(nameOf).join(", ")),
      details,
    ),
  );
}

/** @param {Transport} transport */
function show(transport) {
  for (const list of ["playing", "finished"]) {
    const rows = myTables().filter(([, table]) => (table.status === "over") === (list === "finished"));
    byId(list).hidden = !rows.length;
    render(byId(`${list}-tables`), ...rows.map((entry) => row(transport, entry)));
  }
}

/** @param {Transport} transport */
export async function showMyTables(transport) {
  show(transport);
  const open = myTables().filter(([, table]) => table.status !== "over");
  const refreshing = open.slice(0, MOST_REFRESHED).map(async ([id]) => {
    try {
      keep(id, summary(await transport.viewTable(id)));
    } catch (fault) {
      // Its tokens stay, since the table may only be in another database.
      if (fault instanceof Refusal && fault.code === "not_found") keep(id, { status: "gone" });
    }
  });
  await Promise.all(refreshing);
  show(transport);
}
