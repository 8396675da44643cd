// What the pages of a room share: its token, its connection, and its time.

import { withRetries } from "../model/retry.js";
import { dropName, saveToken, tokenFor } from "../model/rooms.js";
import { flushed, isLostOnLeaving } from "../model/store.js";
import { minutes } from "../model/time.js";
import { setBusy } from "../page/busy_indicator.js";
import { byId, setText } from "../page/dom.js";
import { page, t } from "../page/i18n.js";
import { navigate } from "../page/navigation.js";
import { report } from "../page/notices.js";

/** @import { RoomConnection, Rooms } from "../transport/transport.js" */
/** @import { RoomView } from "../types.js" */

const TICK_MS = 200;

/** @param {string} holder */
const isMembers = (holder) => !["host", "wall"].includes(holder);

/** Where the browser keeps nothing, the address holds it through a reload.
 * @param {string} holder @param {string} token @param {RoomView} view */
async function holdToken(holder, token, { game, lesson, members, you }) {
  const name = lesson && members.find(({ member }) => member === you)?.name;
  saveToken(page.code, holder, token, { game, title: lesson?.title, name: name ?? undefined });
  await flushed();
  navigate.replaceState(null, isLostOnLeaving() ? `#token=${token}` : "");
}

/** From the address, or else from an earlier visit. @param {string} holder */
export const findToken = (holder) =>
  new URLSearchParams(location.hash.slice(1)).get("token") ?? tokenFor(page.code, holder);

/** A class's cookie stands in for storage that was cleared. @param {Rooms} rooms */
export async function findHostToken(rooms) {
  const token = findToken("host");
  if (token || !page.isClass) return token;
  const places = await withRetries(() => rooms.kept(), report);
  return places.find(({ code, name }) => code === page.code && name === null)?.token ?? "";
}

/** The round's time, as a clock shows it. @param {RoomConnection} connection */
export function timeLeft(connection) {
  const { begins, ends } = connection.view ?? {};
  return ends ? minutes(ends - Math.max(connection.now(), begins ?? 0) + 999) : "";
}

/** The seconds until play begins, as text. @param {RoomConnection} connection */
export function countdown(connection) {
  const left = Math.ceil(((connection.view?.begins ?? 0) - connection.now()) / 1000);
  return connection.view?.begins && left > 0 ? `${left}` : "";
}

/** @param {Rooms} rooms @param {string} holder @param {string} token @param {(view: RoomView) => void} show
 * @param {(message: string) => void} onEnd The token is of no use any more. */
export function connectToRoom(rooms, holder, token, show, onEnd) {
  let hasEnded = false;
  let isProven = false;
  /** A link's token is kept only once it has worked, so that a bad link costs no good one. @param {RoomView} view */
  function hear(view) {
    if (!isProven && (isMembers(holder) ? typeof view.you === "number" : view.you === holder)) {
      holdToken(holder, token, view);
      if (view.lesson && holder !== "wall") rooms.keep(page.code, token).catch(report);
    }
    isProven = true;
    show(view);
  }
  const connection = rooms.follow(page.code, token, () => {
    if (hasEnded) return;
    setBusy(connection, !connection.view && !connection.end);
    const trouble =
      connection.delay || (connection.isDisconnected ? t("The connection is lost. Reconnecting…") : "");
    setText(byId("trouble"), connection.end ? "" : trouble);
    if (!connection.end) return connection.view && hear(connection.view);
    hasEnded = true;
    // A member's token works again if the host brings them back.
    const isDead =
      connection.end.code === "not_found" || (connection.end.code === "bad_token" && !isMembers(holder));
    if (isDead && token === tokenFor(page.code, holder)) saveToken(page.code, holder, "");
    else if (connection.end.code === "bad_token") dropName(page.code, holder, token);
    onEnd(connection.end.code === "not_found" ? t("This room has been closed.") : connection.end.message);
  });
  setBusy(connection, true);
  setInterval(
    () => setText(byId("time-left"), hasEnded ? "" : countdown(connection) || timeLeft(connection)),
    TICK_MS,
  );
  return connection;
}

/** Put a message in place of the whole page. @param {string} message */
export function showFatalError(message) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("inside").hidden = true;
  byId("shut").hidden = false;
  setText(byId("why-shut"), message);
}
