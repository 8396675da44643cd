// Catching up on tables that changed while this browser was elsewhere. It looks as a spectator does, since a
// clock that waits for its player would start on hearing from the seat.
import { Refusal } from "../model/refusal.js";
import { recordResult } from "../model/results.js";
import { isHere, markMissing, myTables, saveView, storedTable } from "../model/tables.js";
import { nameOf } from "./names.js";

/** @typedef {import("../types.js").Contract["view"]} View */

const MAX_REFRESHED = 20;
const MAX_SOUGHT = 100;

/** A seat known only by its token has no stored number, so infer it where that is unambiguous.
 * @param {View} view */
function mySeat({ id, seats }) {
  const { seat, own, tokens } = storedTable(id);
  if (seat !== undefined || own !== undefined || tokens.length > 1) return seat;
  const people = [...seats.keys()].filter((each) => seats[each].kind === "human");
  const likely = people.length > 1 ? people.filter((each) => seats[each].name === nameOf()) : people;
  return likely.length === 1 ? likely[0] : undefined;
}

/** The latest tables that are still going, or may yet get a rematch. Returns their views, by id.
 * @param {Pick<import("../transport/transport.js").Transport, "viewTable">} transport */
export async function refreshMyTables(transport, { withFinished = true } = {}) {
  /** @type {Map<string, View>} */
  const views = new Map();
  const tables = myTables((table) => isHere(table) && !table.rematch && !table.link);
  const latest = (/** @type {boolean} */ isOver) =>
    tables.filter(([, table]) => (table.status === "over") === isOver).slice(0, MAX_REFRESHED);
  /** @param {string} id @returns {Promise<void>} */
  const refresh = async (id) => {
    try {
      const view = await transport.viewTable(id);
      const hasJustEnded =
        view.status === "over" && ["waiting", "playing"].includes(storedTable(id).status ?? "");
      saveView(view, { seat: mySeat(view), ...(hasJustEnded && { isNews: true }) });
      recordResult(view);
      views.set(id, view);
      if (view.rematch && storedTable(view.rematch).tokens.length) await refresh(view.rematch);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "not_found") markMissing(id);
    }
  };
  await Promise.all([...latest(false), ...(withFinished ? latest(true) : [])].map(([id]) => refresh(id)));
  return views;
}

/** Games that were exported from the app may have been imported here.
 * @param {Pick<import("../transport/transport.js").Transport, "viewTable">} transport */
export async function lookForMovedTables(transport) {
  for (const [id] of myTables((table) => !isHere(table)).slice(0, MAX_SOUGHT))
    await transport.viewTable(id).then(saveView, () => {});
}
