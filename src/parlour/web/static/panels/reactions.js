// Sending pictures at a table, and showing those that come.
import { byId, typed } from "../page/dom.js";
import { announce } from "../page/notices.js";
import { render } from "../page/render.js";
import { reactionButtons, reactionPicture, reactions, showsReactions } from "../players/reactions.js";

/** The table's own limit, and a little more. */
const GAP_MS = 3300;

/** Returns what to call with each view.
 * @param {import("../session/session.js").Session<any>} session @param {import("../players/moods.js").Moods} moods */
export function followReactions(session, moods) {
  /** By seat, the latest that was seen. @type {Map<number, string> | null} */
  let seen = null;
  let isResting = false;

  function showButtons() {
    const { animal } = session.view.seats[session.mine[0]] ?? {};
    render(byId("reactions"), ...reactionButtons(animal, send, () => ({ disabled: isResting })));
  }

  /** @param {import("../players/reactions.js").Reaction} reaction */
  async function send(reaction) {
    typed("reacting", HTMLDialogElement).close();
    isResting = true;
    showButtons();
    await session.act(session.mine[0], { type: "react", reaction });
    setTimeout(() => {
      isResting = false;
      showButtons();
    }, GAP_MS);
  }

  byId("react").addEventListener("click", showButtons);
  return () => {
    /** @type {import("../types.js").Contract["view"]} */
    const { seats, status, now, reactions: sent } = session.view;
    const hasCompany = seats.some((seat, number) => seat.kind === "human" && !session.mine.includes(number));
    byId("react").hidden = status === "waiting" || !session.mine.length || !hasCompany;
    for (const { seat, reaction, at, count } of sent ?? []) {
      const isNew = seen ? seen.get(seat) !== `${reaction} ${count}` : now - at < GAP_MS;
      if (!isNew || !(session.mine.includes(seat) || showsReactions())) continue;
      moods.feel(seat, reactions()[reaction].mood, [() => reactionPicture(reaction, seats[seat].animal)]);
      announce(`${session.name(seat)}: ${reactions()[reaction].words}`);
    }
    seen = new Map(sent?.map(({ seat, reaction, count }) => [seat, `${reaction} ${count}`]));
  };
}
