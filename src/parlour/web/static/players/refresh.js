// Catching up on tables that changed while this browser was elsewhere.
import { Refusal } from "../model/refusal.js";
import { keep, keepView, myTables } from "../model/tables.js";

const MOST_REFRESHED = 20;

/** The latest tables that are still going, or may yet get a rematch.
 * @param {Pick<import("../transport/transport.js").Transport, "viewTable">} transport */
export async function refreshMyTables(transport) {
  const latest = (/** @type {boolean} */ isOver) =>
    myTables()
      .filter(([, table]) => (table.status === "over") === isOver && !table.rematch)
      .slice(0, MOST_REFRESHED);
  /** @param {string} id @returns {Promise<void>} */
  const refresh = async (id) => {
    try {
      const view = await transport.viewTable(id);
      keepView(view);
      if (view.rematch) await refresh(view.rematch);
    } catch (fault) {
      // Its tokens stay, since the table may only be in another database.
      if (fault instanceof Refusal && fault.code === "not_found") keep(id, { status: "gone" });
    }
  };
  await Promise.all([...latest(false), ...latest(true)].map(([id]) => refresh(id)));
}
