// A moment of a review, acted out on the board: first what was played, then the better move.
import { pause } from "../../../../web/static/model/time.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { announce } from "../../../../web/static/page/notices.js";
import { sideName, spoken } from "../labels.js";

const ARROW_MS = 800;
const REST_MS = 400;

/** Returns whether it ran to its end.
 * @param {import("../board/board.js").Board} board @param {import("../types.js").Moment} moment
 * @param {() => boolean} isStillWanted */
export async function replay(board, moment, isStillWanted) {
  const [played, better] = moment.replays;
  for (const [frames, kind, caption] of /** @type {const} */ ([
    [played, "bad", t("What was played")],
    [better, "good", t("The better move")],
  ])) {
    board.set({ position: { fen: moment.fen } });
    setText(byId("headline"), caption);
    for (const [ply, { move, fen, captured }] of frames.entries()) {
      board.set({ arrows: [{ move, kind }] });
      await pause(ARROW_MS);
      if (!isStillWanted()) return false;
      board.set({ position: { fen, captured, last: move } });
      announce(spoken(sideName((moment.side + ply) % 2), move, captured));
      await pause(board.animationMs() + REST_MS);
      if (!isStillWanted()) return false;
    }
  }
  return true;
}
