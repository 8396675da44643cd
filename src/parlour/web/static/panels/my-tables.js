import { myTables } from "../model/tables.js";
import { byId } from "../page/dom.js";
import { html, render } from "../page/render.js";
import { listed, page, t } from "../page/words.js";
import { namesOf } from "../players/names.js";
import { refreshMyTables } from "../players/refresh.js";

/** @import { Transport } from "../transport/transport.js" */

/** @param {Transport} transport @param {[string, import("../model/tables.js").Kept]} entry */
function row(transport, [id, { game, status, seats = [], winners = [], seen }]) {
  const names = listed(winners.map((seat) => namesOf(seats)[seat]));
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
    html("a", { href: transport.addressOf(id) }, title, html("span", {}, namesOf(seats).join(", ")), details),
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
  await refreshMyTables(transport);
  show(transport);
}
