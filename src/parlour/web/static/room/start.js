// A game's `pages/room.js` starts any of a room's three pages through this.

import { page } from "../page/i18n.js";
import { navigate } from "../page/navigation.js";

/** What a game adds to them. A board's `shape` is the width of its card on the wall, by its height.
 * @typedef {{picture: (glimpse: any) => Node, marks: (glimpse: any, seat: number) => Node | string,
 *   shape: number, sides: () => import("../page/choices.js").Choice[],
 *   terms: (options: any) => string[]}} RoomLook */

const PAGES = {
  room: () => import("./member.js"),
  host: () => import("./host.js"),
  wall: () => import("./wall.js"),
};

/** @param {import("../transport/transport.js").Transport<any>} transport @param {RoomLook} look */
export async function startRoom({ rooms, codeFor }, look) {
  // A ticket or a token may be opened in a tab that already shows this address.
  addEventListener("hashchange", () => location.hash.includes("=") && navigate.reload());
  const { start } = await PAGES[/** @type {keyof typeof PAGES} */ (page.part)]();
  if (rooms) start(rooms, look, codeFor);
}
