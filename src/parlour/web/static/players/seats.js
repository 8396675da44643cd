// Opening a table, and taking seats at one.
import { randomId } from "../model/ids.js";
import { actAs, mine } from "../model/player_data.js";
import { isLostOnLeaving, settled } from "../model/store.js";
import { keep, keepersOf, keepTokens, kept, summary } from "../model/tables.js";
import { t } from "../page/i18n.js";
import { nameOf } from "./names.js";

/** @import { Game, Transport } from "../transport/transport.js" */
/** A guest has no profile. @typedef {{name: string, seat?: number, profile?: import("../model/player_data.js").Memory}} Person */

/** @returns {Person} */
export const asPerson = (profile = mine()) => ({ name: nameOf(profile), profile });

/** The key is kept until the answer comes, so trying again gets the same seat.
 * @param {Pick<Transport, "takeSeat">} transport @param {string} id @param {Person} person */
export async function sitDown(transport, id, { name, seat, profile }) {
  const key = kept(id).key ?? randomId();
  keep(id, { key });
  await settled();
  const seated = await transport.takeSeat(id, { name, seat, key });
  keepTokens(id, [seated.token]);
  keep(id, { key: undefined });
  if (profile) keep(id, { own: seated.token, seat: seated.seat }, profile);
}

/** What follows the # of an address that brings this screen's seats along. @param {string} id */
export function seatsForAddress(id) {
  const { tokens, adapts } = kept(id);
  return `${new URLSearchParams([...(adapts ? [["adapts", "1"]] : []), ...tokens.map((token) => ["seat", token])])}`;
}

/** Where the browser keeps nothing, the seats travel in the address.
 * @param {Pick<Transport, "addressOf">} transport @param {string} id */
export async function wayTo(transport, id) {
  await settled();
  return transport.addressOf(id) + (isLostOnLeaving() ? `#${seatsForAddress(id)}` : "");
}

/** Open a table, seat the people at this screen, and return its address. Each of them can come back to it.
 * @template {Game} G @param {Transport<G>} transport @param {Parameters<Transport<G>["openTable"]>[0]} request
 * @param {Person[]} people @param {Partial<import("../model/tables.js").Kept>} notes */
export async function openTable(transport, request, people = [asPerson()], notes = {}) {
  const invited = request.seats.filter((kind) => kind === "human").length - people.length;
  if (invited > 0 && transport.explainServer) {
    if (!(await transport.explainServer(`/${request.game}/play`))) return undefined;
    people = [...people, ...Array(invited).fill({ name: t("Guest") })];
  }
  const view = await transport.openTable(request);
  keep(view.id, { ...summary(view), own: "", ...notes });
  for (const person of people) await sitDown(transport, view.id, person);
  for (const { profile } of people) {
    if (profile) keep(view.id, { ...summary(view), tokens: kept(view.id).tokens }, profile);
  }
  return wayTo(transport, view.id);
}

/** Back, or a second tab, may lead to another player's game. One that still waits may be meant for this player.
 * @param {string} id */
export function actAsKeeperOf(id) {
  const keeper = keepersOf(id).find((profile) => kept(id, profile).status !== "waiting");
  if (keeper && !kept(id).tokens.length) actAs(keeper);
}

/** A game that went on in two places has a second table, named after the first, where the same seats hold.
 * @param {string} id */
export function inheritSeats(id) {
  const first = /^(.{22})-[\da-f]{1,8}$/.exec(id)?.[1] ?? "";
  for (const profile of keepersOf(id).length ? [] : keepersOf(first)) {
    const { tokens, own } = kept(first, profile);
    keep(id, { tokens, own }, profile);
  }
}
