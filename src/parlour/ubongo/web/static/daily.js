import { myTables } from "../../../web/static/model/tables.js";
import { today } from "../../../web/static/model/time.js";
import { openTable } from "../../../web/static/players/seats.js";

/** Today's set has one first try, so this leads back to it, unless the player asks for another.
 * @param {import("./shared.js").Transport} transport */
export function playDaily(transport, isAnother = false) {
  const daily = today();
  const first = myTables().findLast(([, table]) => table.daily === daily);
  if (first && !(isAnother && first[1].status === "over")) return transport.addressOf(first[0]);
  return openTable(transport, { game: "ubongo", seats: ["human"], options: { daily } }, undefined, { daily });
}
