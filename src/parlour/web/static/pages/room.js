// Starts any of a room's pages.
import { page } from "../page/i18n.js";
import { navigate } from "../page/navigation.js";

const PAGES = {
  room: () => import("../room/member.js"),
  host: () => import("../room/host.js"),
  wall: () => import("../room/wall.js"),
  term: () => import("../room/term.js"),
};

/** @param {import("../transport/transport.js").Transport<any>} transport */
export async function start(transport) {
  // A ticket or a token may be opened in a tab that already shows this address.
  addEventListener("hashchange", () => location.hash.includes("=") && navigate.reload());
  const part = await PAGES[/** @type {keyof typeof PAGES} */ (page.part)]();
  if (transport.rooms) part.start(transport.rooms, transport);
}
