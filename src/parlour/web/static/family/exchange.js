// One round of talk with the family's server: read all that is new, then send all that is unsent.
import { device } from "../model/player_data.js";
import { enrolmentOf, everyProfile } from "../model/profiles.js";
import { flushed, isLostOnLeaving, isStoreLoaded, writeUnmarked } from "../model/store.js";
import { forget, takeIn } from "./incoming.js";
import { enlistPlayers, hasPlayersToKeep, hasUnsent, nextBatch } from "./outgoing.js";

/** @import { Family } from "../transport/transport.js" */
/** @import { Cursor, Synced } from "../types.js" */

let hasUnstoredIds = false;

/** @returns {{cursor: Cursor, devices: number} | undefined} */
export const membership = () => device.draft("family");

/** @param {Synced} answer */
function saveMembership({ cursor, devices }) {
  const next = cursor ? { cursor, devices } : undefined;
  if (JSON.stringify(next) !== JSON.stringify(membership())) device.saveDraft("family", next);
}

export function forgetFamily() {
  for (const profile of everyProfile()) if (enrolmentOf(profile)?.id) forget(profile);
  device.saveDraft("family", undefined);
}

/** All pages as one answer. Null if the family changed under it. @param {Family} server @param {Synced} first */
async function allPages(server, first) {
  const answer = { ...first, records: [...first.records] };
  while (answer.has_more) {
    const { status, cursor, records, has_more } = await server.sync({ cursor: answer.cursor });
    if (status !== "behind") return null;
    Object.assign(answer, { cursor, has_more });
    answer.records.push(...records);
  }
  return answer;
}

/** A visitor who has made nothing of their player gets no cookie, and no family.
 * @param {Family} server @param {() => void} onNews Called when records have changed here.
 * @returns {Promise<boolean>} False if the browser refuses the cookie. */
export async function exchange(server, onNews) {
  let hasAskedForCookie = false;
  let starts = null;
  for (;;) {
    await flushed();
    const cursor = membership()?.cursor;
    // An id that the server has and this browser has lost would come back as a second player.
    if (cursor && enlistPlayers()) hasUnstoredIds = true;
    await flushed();
    hasUnstoredIds &&= isStoreLoaded() && isLostOnLeaving();
    if (hasUnstoredIds) return true;
    const { records, afterwards } = cursor ? nextBatch() : { records: [], afterwards: [] };
    /** @type {Synced | null} */
    const answer = await allPages(server, await server.sync({ cursor, records, starts }));
    if (!answer) continue;
    if (answer.status === "removed") {
      forgetFamily();
      onNews();
    } else if (answer.status === "no cookie" || answer.status === "no family") {
      if (!hasPlayersToKeep()) return true;
      if (answer.status === "no cookie" && hasAskedForCookie) return false;
      if (answer.status === "no cookie") await server.askForCookie();
      hasAskedForCookie = true;
      starts = server.deviceKind;
    } else {
      const isRestart = answer.status === "restart";
      const isDone = answer.status === "stored" || !records.length;
      if (isDone && !isRestart && afterwards.length) writeUnmarked(afterwards);
      takeIn(answer.records, isRestart);
      saveMembership(answer);
      if (answer.records.length) onNews();
      if (!isRestart && !hasUnsent()) return true;
      starts = null;
    }
  }
}
