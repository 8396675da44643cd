// How the players take what happens on the board.

import { computerLevel } from "../../../../web/static/model/results.js";
import { byId, prefersReducedMotion } from "../../../../web/static/page/dom.js";
import { html } from "../../../../web/static/page/render.js";
import { burst, FLIGHT_MS, fly } from "../../../../web/static/page/sparks.js";
import { awardSticker } from "../../../../web/static/treasures/collection.js";
import { greeting, onLosing, onTaking } from "../banter.js";
import { featsOfCapture } from "../model/feats.js";
import { hasUsualStart } from "../model/odds.js";
import { COLOURS } from "../model/squares.js";

/** @import { Moods } from "../../../../web/static/players/moods.js" */
/** @import { Session } from "../shared.js" */

const JAWS_MS = 650;

/** @param {Session} session @param {Moods} moods */
export function greet({ view: { seats } }, moods) {
  for (const [seat, level] of seats.map(computerLevel).entries())
    if (level) moods.feel(seat, "cheer", [greeting(level)]);
}

/** Only computers speak, and not over the end of a game. @param {Session} session @param {Moods} moods @param {number} taker */
export function reactToCapture({ view: { seats, status } }, moods, taker) {
  const speaks = (/** @type {number} */ seat) => status === "playing" && computerLevel(seats[seat]);
  moods.feel(taker, speaks(taker) ? "gloat" : "cheer", speaks(taker) ? onTaking() : []);
  moods.feel(1 - taker, "wince", speaks(1 - taker) ? onLosing() : []);
}

/** The balls that were taken fly to their places in the goal, which is already drawn.
 * @param {import("../board/board.js").Board} board @param {string[]} captured @param {number} taker */
export function collect(board, captured, taker) {
  if (prefersReducedMotion()) return;
  const colour = COLOURS[1 - taker];
  const places = [...byId(`goal-${taker}`).querySelectorAll(`.${colour}`)].slice(-captured.length);
  for (const [index, square] of captured.entries()) {
    const from = board.elementOf(square);
    if (!from || !places[index]) continue;
    places[index].animate({ opacity: [0.15, 0.15] }, JAWS_MS + FLIGHT_MS);
    burst(from, { count: 6, delay: JAWS_MS - 200 });
    fly(html("span", { class: `bead ${colour}` }), from, places[index], JAWS_MS);
  }
}

/** For the players of this device, in a game from the usual start. @param {Session} session @param {number} taker @param {string} move */
export function awardCapture({ view: { state, options }, sitters }, taker, move) {
  const player = sitters.get(taker);
  if (!player || !hasUsualStart(options)) return;
  for (const feat of featsOfCapture(state.fen, taker, move, state.captured))
    awardSticker("trap", feat, player);
}
