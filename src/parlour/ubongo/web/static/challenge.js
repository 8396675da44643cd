// Opening the table of a challenge.
import { canSendLinks } from "../../../web/static/page/sharing.js";
import { openTable } from "../../../web/static/players/seats.js";
import { usualOptions } from "./settings.js";

/** @import { Transport } from "./shared.js" */

/** @param {Transport} transport @param {import("./types.js").Terms} terms @param {string} [raced] Another's code. */
export const playChallenge = (transport, terms, raced) =>
  openTable(transport, { game: "ubongo", seats: ["human"], options: terms }, undefined, {
    challenge: { number: terms.challenge, raced },
  });

/** @param {Transport} transport */
export async function playNewChallenge(transport) {
  if (!(await canSendLinks())) return undefined;
  const challenge = crypto.getRandomValues(new Uint16Array(3)).reduce((all, part) => all * 2 ** 16 + part, 0);
  const { level, own_tiles, difficulty } = usualOptions(1);
  return playChallenge(transport, { challenge, level, own_tiles, difficulty });
}
