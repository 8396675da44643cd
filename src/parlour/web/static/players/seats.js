// Opening a table, and taking seats at one.
import { randomId } from "../model/ids.js";
import { keep, keepTokens, kept, summary } from "../model/tables.js";
import { myName } from "./names.js";

/** @import { Game, Transport } from "../transport/transport.js" */
/** @typedef {{name: string, seat?: number}} Person */

/** The key is kept until the answer comes, so trying again gets the same seat.
 * @param {Pick<Transport, "takeSeat">} transport @param {string} id @param {Person} person */
export async function sitDown(transport, id, person) {
  const key = kept(id).key ?? randomId();
  keep(id, { key });
  const { token } = await transport.takeSeat(id, { ...person, key });
  keepTokens(id, [token]);
  keep(id, { key: undefined });
}

/** Open a table, seat the people at this screen, and return its address.
 * @template {Game} G @param {Transport<G>} transport @param {Parameters<Transport<G>["openTable"]>[0]} request
 * @param {Person[]} people @param {Partial<import("../model/tables.js").Kept>} notes */
export async function openTable(transport, request, people = [{ name: myName() }], notes = {}) {
  const view = await transport.openTable(request);
  keep(view.id, { ...summary(view), ...notes });
  for (const person of people) await sitDown(transport, view.id, person);
  return transport.addressOf(view.id);
}
