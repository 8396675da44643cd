// The way in to rooms: type a code, open a room, or go back to one.

import { enterRoom, leaveRoom } from "../model/current_room.js";
import { cleanName } from "../model/name.js";
import { mine } from "../model/player_data.js";
import { myRooms, saveToken, tokenFor } from "../model/rooms.js";
import { flushed, isLostOnLeaving } from "../model/store.js";
import { byId } from "../page/dom.js";
import { optionsIn, valueIn } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { report } from "../page/notices.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";

const MAX_LISTED = 20;

/** Returns the host's page. @param {import("../types.js").Hosted} hosted @param {{game?: string, title?: string}} notes */
async function host({ code, token }, notes) {
  saveToken(code, "host", token, notes);
  await flushed();
  return `/r/${code}/host${isLostOnLeaving() ? `#token=${token}` : ""}`;
}

/** A pupil is back in their class with this one tap. @param {ReturnType<typeof myRooms>[number]} room */
function roomLink({ code, isHost, game = "", title, name, token }) {
  const onclick = () => name && enterRoom(code, token, mine().slot);
  const words = [
    !title && page.titles[game],
    isHost && t("You are the host"),
    name && t("I am {name}", { name }),
  ];
  const link = html(
    "a",
    { href: `/r/${code}${isHost ? "/host" : ""}`, onclick },
    html("b", {}, title ?? code),
    words.filter(Boolean).join(" · "),
  );
  return html("li", {}, link);
}

/** @param {import("../transport/transport.js").Rooms} rooms */
async function showMyRooms(rooms) {
  const show = () => {
    render(byId("my-rooms"), ...myRooms().slice(0, MAX_LISTED).map(roomLink));
    byId("earlier-rooms").hidden = !myRooms().length;
  };
  show();
  for (const { code, token, title, name } of await rooms.kept())
    if (name === null && !tokenFor(code, "host")) saveToken(code, "host", token, { title });
  show();
}

/** @param {import("../transport/transport.js").Transport} transport */
export function start({ rooms, explainServer }) {
  /** @param {string} route What a server would open. */
  const playHere = async (route, instead = "/") => (await explainServer?.(route)) && instead;
  byId("enter-code").addEventListener(
    "submit",
    once(() => {
      leaveRoom(); // whoever types a code may be the next child
      // A teacher's key, or a whole link, may have been pasted.
      const [key] = /\/r\/\w+\/host#token=[\w-]+/.exec(valueIn("room-code")) ?? [];
      if (key && rooms) return key;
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
      return host(await rooms.open({ game, options: optionsIn(form) }), { game });
    };
    form.addEventListener("submit", once(open));
  }
  byId("new-class").addEventListener(
    "submit",
    once(async () => {
      const title = cleanName(valueIn("class-title"));
      return rooms ? host(await rooms.openClass({ title }), { title }) : playHere("/rooms");
    }),
  );
  if (rooms) showMyRooms(rooms).catch(report);
}
