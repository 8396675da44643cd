// What the pages of a room share: its token, its line, and its time.
import { keepToken, tokenFor } from "../model/rooms.js";
import { isLostOnLeaving, settled } from "../model/store.js";
import { minutes } from "../model/time.js";
import { setWorking } from "../page/busy_indicator.js";
import { byId, setText } from "../page/dom.js";
import { page, t } from "../page/i18n.js";
import { place } from "../page/navigation.js";

/** @import { RoomLine, Rooms } from "../transport/transport.js" */
/** @import { RoomView } from "../types.js" */

const TICK_MS = 200;

/** @param {string} holder */
const isMembers = (holder) => !["host", "wall"].includes(holder);

/** Where the browser keeps nothing, the address holds it through a reload. @param {string} holder @param {string} token */
export async function holdToken(holder, token) {
  keepToken(page.code, holder, token, page.game);
  await settled();
  place.keep(null, isLostOnLeaving() ? `#token=${token}` : "");
}

/** From the address, or else from an earlier visit. @param {string} holder */
export const findToken = (holder) =>
  new URLSearchParams(location.hash.slice(1)).get("token") ?? tokenFor(page.code, holder);

/** The round's time, as a clock shows it. @param {RoomLine} line */
export function timeLeft(line) {
  const { begins, ends } = line.view ?? {};
  return ends ? minutes(ends - Math.max(line.now(), begins ?? 0) + 999) : "";
}

/** The seconds until play begins, as text. @param {RoomLine} line */
export function countdown(line) {
  const left = Math.ceil(((line.view?.begins ?? 0) - line.now()) / 1000);
  return line.view?.begins && left > 0 ? `${left}` : "";
}

/** @param {Rooms} rooms @param {string} holder @param {string} token @param {(view: RoomView) => void} show
 * @param {(message: string) => void} onEnd The token is of no use any more. */
export function followRoom(rooms, holder, token, show, onEnd) {
  let hasEnded = false;
  let isProven = false;
  /** A link's token is kept only once it has worked, so that a bad link costs no good one. @param {RoomView} view */
  function hear(view) {
    if (!isProven && (isMembers(holder) ? typeof view.you === "number" : view.you === holder))
      holdToken(holder, token);
    isProven = true;
    show(view);
  }
  const line = rooms.follow(page.code, token, () => {
    if (hasEnded) return;
    setWorking(line, !line.view && !line.end);
    const trouble = line.delay || (line.isCut ? t("The connection is lost. Reconnecting…") : "");
    setText(byId("trouble"), line.end ? "" : trouble);
    if (!line.end) return line.view && hear(line.view);
    hasEnded = true;
    // A member's token works again if the host brings them back.
    const isDead = line.end.code === "not_found" || (line.end.code === "bad_token" && !isMembers(holder));
    if (isDead && token === tokenFor(page.code, holder)) keepToken(page.code, holder, "");
    onEnd(line.end.code === "not_found" ? t("This room has been closed.") : line.end.message);
  });
  setWorking(line, true);
  setInterval(() => setText(byId("time-left"), hasEnded ? "" : countdown(line) || timeLeft(line)), TICK_MS);
  return line;
}

/** Put a message in place of the whole page. @param {string} message */
export function shutOut(message) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("inside").hidden = true;
  byId("shut").hidden = false;
  setText(byId("why-shut"), message);
}
