// Games by link, as a player keeps them: each is a stored table that holds its own code.

import { mine } from "../../../../web/static/model/player_data.js";
import { animalOf } from "../../../../web/static/model/profiles.js";
import { flushed, isLostOnLeaving } from "../../../../web/static/model/store.js";
import { saveTable, storedTable } from "../../../../web/static/model/tables.js";
import { t } from "../../../../web/static/page/i18n.js";
import { canSendLinks } from "../../../../web/static/page/sharing.js";
import { nameOf } from "../../../../web/static/players/names.js";
import { outfitToSend } from "../../../../web/static/players/outfit.js";

/** @import { Transport } from "../shared.js" */
/** @import { LinkView } from "../types.js" */

const PREFIX = "link-trap-";

/** @param {Pick<LinkView, "id">} link */
export const tableOf = ({ id }) => PREFIX + id;

/** @param {string} table */
export const isLinked = (table) => table.startsWith(PREFIX);

/** @param {LinkView} link */
export const seatsOf = ({ players }) =>
  players.map((player) => ({ ...player, name: player.name || t("Your friend"), kind: "human", ready: true }));

/** @param {LinkView} link @param {number} seat @param {string} sent @param {boolean} isArriving */
export function saveLink(link, seat, sent, isArriving = false) {
  const [{ code, state, winners }, { fen, moves, captured, offer, turn }] = [link, link.state];
  const before = storedTable(tableOf(link));
  saveTable(tableOf(link), {
    game: "trap",
    tokens: [`seat ${seat}`],
    own: `seat ${seat}`,
    seat,
    seats: seatsOf(link),
    status: winners ? "over" : "playing",
    winners: winners ?? [],
    seen: Date.now(),
    link: {
      version: (before.link?.version ?? 0) + 1,
      code,
      sent,
      mustSend: code !== sent && (winners !== null || state.turn !== seat),
      isArriving,
      view: { state: { fen, moves: moves.slice(-2), captured, offer, turn } },
    },
  });
}

/** Where the browser keeps nothing, the game travels in the page's own fragment. @param {string} table */
export function fragmentFor(table) {
  const { link, seat } = storedTable(table);
  return link && isLostOnLeaving()
    ? `#${new URLSearchParams({ code: link.code, sent: link.sent, as: `${seat}` })}`
    : "";
}

/** @param {string} table */
export function takeFromFragment(table) {
  const { code, sent = "", as } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const seat = Number(as === "1");
  const { version = 0 } = storedTable(table).link ?? {};
  if (code && isLostOnLeaving())
    saveTable(table, {
      tokens: [`seat ${seat}`],
      seat,
      link: { version: version + 1, code, sent, isArriving: code === sent },
    });
}

/** @param {Transport} transport @param {string} table */
export async function routeToLinked(transport, table) {
  await flushed();
  return transport.addressOf(table) + fragmentFor(table);
}

/** Whoever does not move first sends an invitation. Returns the game's address.
 * @param {Transport} transport @param {LinkView} link @param {number} seat */
export function begin(transport, link, seat) {
  if (!storedTable(tableOf(link)).link) saveLink(link, seat, link.state.turn === seat ? link.code : "");
  return routeToLinked(transport, tableOf(link));
}

/** @param {Transport} transport @param {number} seat @param {import("../types.js").Contract["options"]} options */
export async function playByLink(transport, seat, options) {
  if (!(await canSendLinks())) return undefined;
  const person = { name: nameOf(), animal: animalOf(mine()), outfit: outfitToSend() };
  return begin(transport, await transport.ask("trap/link/new", { options, seat, person }), seat);
}
