// A wrong move is answered on the board.
import { withRetries } from "../../../../web/static/model/retry.js";
import { pause } from "../../../../web/static/model/time.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { counted, t } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { SLIDE_MS } from "../board/anim.js";
import { sideName, written } from "../labels.js";

const READING_MS = 2200;

/** @param {import("../shared.js").Transport} transport @param {import("../board/board.js").Board} board
 * @param {{fen: string, moves: string[]}} line It ends with the wrong move, which the board shows.
 * @param {string} reply @param {() => boolean} isStillWanted */
export async function showRefutation(transport, board, line, reply, isStillWanted) {
  const [position] = await Promise.all([
    withRetries(() => transport.ask("trap/position", { ...line, moves: [...line.moves, reply] }), report),
    pause(board.animationMs(2 * SLIDE_MS)),
  ]);
  if (!isStillWanted()) return;
  const values = { side: sideName(1 - position.turn), move: written(reply) };
  const taken = position.captured.length;
  board.set({
    position: { fen: position.fen, captured: position.captured, last: reply },
    arrows: [{ move: reply, kind: "bad" }],
  });
  const words = taken
    ? counted(
        "Then {side} plays {move}, and takes {count} ball.",
        "Then {side} plays {move}, and takes {count} balls.",
        taken,
        values,
      )
    : t("Then {side} answers with {move}.", values);
  setText(byId("detail"), words);
  await pause(READING_MS);
}
