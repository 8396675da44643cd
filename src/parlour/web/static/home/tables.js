import { ask, Refusal } from "../shared/api.js";
import { byId, fill, html } from "../shared/dom.js";
import { listed, t } from "../shared/words.js";
import { keep, myTables, nameOf, summary } from "../table/seats.js";

const MOST_REFRESHED = 20;

const newestFirst = () =>
  Object.entries(myTables())
    .filter(([, table]) => table.tokens.length && table.status !== "gone")
    .sort(([, one], [, other]) => other.seen - one.seen);

/** @param {[string, import("../table/seats.js").Kept]} entry */
function row([id, { game, status, seats = [], winners = [], seen }]) {
  const names = listed(winners.map((seat) => nameOf(seats[seat])));
  const ending = seats.length === 1 ? "" : names ? t("Won by {names}", { names }) : t("Draw");
  const note = { waiting: t("Waiting for the others"), over: ending }[status ?? ""];
  const date = new Date(seen).toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
  });
  const title = html("b", {}, game === "trap" ? "Trap" : "Ubongo Mini");
  const details = html("small", {}, [date, note].filter(Boolean).join(" · "));
  return html(
    "li",
    {},
    html("a", { href: `/t/${id}` }, title, html("span", {}, seats.map(nameOf).join(", ")), details),
  );
}

function show() {
  for (const list of ["playing", "finished"]) {
    const rows = newestFirst().filter(([, table]) => (table.status === "over") === (list === "finished"));
    byId(list).hidden = !rows.length;
    fill(byId(`${list}-tables`), ...rows.map(row));
  }
}

export async function showMyTables() {
  show();
  const open = newestFirst().filter(([, table]) => table.status !== "over");
  const refreshing = open.slice(0, MOST_REFRESHED).map(async ([id]) => {
    try {
      keep(id, summary(await ask(`/tables/${id}`)));
    } catch (fault) {
      // Its tokens stay, since the table may only be in another database.
      if (fault instanceof Refusal && fault.code === "not_found") keep(id, { status: "gone" });
    }
  });
  await Promise.all(refreshing);
  show();
}
