// The way in to rooms: type a code, open a room, or go back to one.
import { leaveRoom } from "../model/current_room.js";
import { myRooms, saveToken } from "../model/rooms.js";
import { flushed, isLostOnLeaving } from "../model/store.js";
import { byId } from "../page/dom.js";
import { valueIn } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";

const MAX_LISTED = 20;

/** Each choice's value is the JSON of the options that it sets. @param {HTMLFormElement} form */
const optionsIn = (form) =>
  Object.assign({}, ...[...new FormData(form).values()].map((value) => JSON.parse(`${value || "{}"}`)));

/** @param {import("../transport/transport.js").Transport} transport */
export function start({ rooms, explainServer }) {
  /** @param {string} route What a server would open. */
  const playHere = async (route, instead = "/") => (await explainServer?.(route)) && instead;
  byId("enter-code").addEventListener(
    "submit",
    once(() => {
      leaveRoom(); // whoever types a code may be the next child
      // A whole link may have been pasted.
      const code = valueIn("room-code")
        .replace(/^.*\/r\//, "")
        .replace(/[^\p{L}\p{N}]/gu, "");
      const route = `/r/${encodeURIComponent(code.toUpperCase())}`.replace(/\/$/, "");
      return rooms ? route : playHere(route);
    }),
  );
  for (const form of document.forms) {
    const { game } = form.dataset;
    if (!game) continue;
    const open = async () => {
      if (!rooms) return playHere("/rooms", `/${game}/play`);
      const { code, token } = await rooms.open({ game, options: optionsIn(form) });
      saveToken(code, "host", token, game);
      await flushed();
      return `/r/${code}/host${isLostOnLeaving() ? `#token=${token}` : ""}`;
    };
    form.addEventListener("submit", once(open));
  }
  const links = (rooms ? myRooms().slice(0, MAX_LISTED) : []).map(({ code, isHost, game }) =>
    html(
      "li",
      {},
      html(
        "a",
        { href: `/r/${code}${isHost ? "/host" : ""}` },
        html("b", {}, code),
        page.titles[game],
        isHost && ` · ${t("You are the host")}`,
      ),
    ),
  );
  render(byId("my-rooms"), ...links);
  byId("earlier-rooms").hidden = !links.length;
}
