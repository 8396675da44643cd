import { html } from "../../../../web/static/page/render.js";
import { startRoom } from "../../../../web/static/room/start.js";
import { beads, smallBoard } from "../board/pictures.js";
import { ballCount, COLOURS, PASS } from "../model/squares.js";
import { terms } from "../panels/status.js";

/** @import { TrapGlimpse } from "../types.js" */

/** @param {import("../shared.js").Transport} transport */
export const start = (transport) =>
  startRoom(transport, {
    picture: (/** @type {TrapGlimpse} */ { fen, last }) => smallBoard(fen, { move: last ?? PASS }),
    marks: (/** @type {TrapGlimpse} */ { fen }, seat) =>
      html("span", { class: "balls-left" }, ...beads(COLOURS[seat]), `${ballCount(fen, seat)}`),
    shape: 0.8,
    sides: () => [],
    terms,
  });
