// Opening a table, and taking seats at one.
import { randomId } from "../model/ids.js";
import { actAs, mine } from "../model/player_data.js";
import { animalOf } from "../model/profiles.js";
import { flushed, isLostOnLeaving } from "../model/store.js";
import { saveTable, saveTokens, seatHoldersOf, storedTable, summary } from "../model/tables.js";
import { t } from "../page/i18n.js";
import { nameOf } from "./names.js";
import { outfitToSend } from "./outfit.js";

/** @import { Game, Transport } from "../transport/transport.js" */
/** A guest has no profile. @typedef {{name: string, seat?: number, profile?: import("../model/player_data.js").PlayerData}} Person */

/** @returns {Person} */
export const asPerson = (profile = mine()) => ({ name: nameOf(profile), profile });

/** The idempotency key is stored until the answer comes, so a retry gets the same seat.
 * @param {Pick<Transport, "takeSeat">} transport @param {string} id @param {Person} person */
export async function sitDown(transport, id, { name, seat, profile }) {
  const key = storedTable(id).key ?? randomId();
  saveTable(id, { key });
  await flushed();
  const look = profile && { animal: animalOf(profile), outfit: outfitToSend(profile) };
  const seated = await transport.takeSeat(id, { name, seat, key, ...look });
  saveTokens(id, [seated.token]);
  saveTable(id, { key: undefined });
  if (profile) saveTable(id, { own: seated.token, seat: seated.seat }, profile);
}

/** The URL fragment that carries this screen's seats. @param {string} id */
export function seatsForAddress(id) {
  const { tokens, adapts } = storedTable(id);
  return `${new URLSearchParams([...(adapts ? [["adapts", "1"]] : []), ...tokens.map((token) => ["seat", token])])}`;
}

/** Where the browser keeps nothing, the seats travel in the address.
 * @param {Pick<Transport, "addressOf">} transport @param {string} id */
export async function routeTo(transport, id) {
  await flushed();
  return transport.addressOf(id) + (isLostOnLeaving() ? `#${seatsForAddress(id)}` : "");
}

/** Open a table, seat the people at this screen, and return its address. Each of them can come back to it.
 * @template {Game} G @param {Transport<G>} transport @param {Parameters<Transport<G>["openTable"]>[0]} request
 * @param {Person[]} people @param {Partial<import("../model/tables.js").StoredTable>} notes */
export async function openTable(transport, request, people = [asPerson()], notes = {}) {
  const invited = request.seats.filter((kind) => kind === "human").length - people.length;
  if (invited > 0 && transport.explainServer) {
    if (!(await transport.explainServer(`/${request.game}/play`))) return undefined;
    people = [...people, ...Array(invited).fill({ name: t("Guest") })];
  }
  const view = await transport.openTable(request);
  saveTable(view.id, { ...summary(view), own: "", ...notes });
  for (const person of people) await sitDown(transport, view.id, person);
  for (const { profile } of people) {
    if (profile)
      saveTable(
        view.id,
        { ...summary(view), tokens: storedTable(view.id).tokens, isWooden: notes.isWooden },
        profile,
      );
  }
  return routeTo(transport, view.id);
}

/** Back, or a second tab, may lead to another player's game. One that still waits may be meant for this player.
 * @param {string} id */
export function actAsSeatHolder(id) {
  const keeper = seatHoldersOf(id).find((profile) => storedTable(id, profile).status !== "waiting");
  if (keeper && !storedTable(id).tokens.length) actAs(keeper);
}

/** A game that went on in two places has a second table, named after the first, where the same seats hold.
 * @param {string} id */
export function inheritSeats(id) {
  const first = /^(.{22})-[\da-f]{1,8}$/.exec(id)?.[1] ?? "";
  for (const profile of seatHoldersOf(id).length ? [] : seatHoldersOf(first)) {
    const { tokens, own } = storedTable(first, profile);
    saveTable(id, { tokens, own }, profile);
  }
}
