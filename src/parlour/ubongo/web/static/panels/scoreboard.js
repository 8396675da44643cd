// Each seat's name, cards won and progress, and the cards that travel there after a round.
import { computerLevel } from "../../../../web/static/model/results.js";
import { byId, prefersReducedMotion } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { html, render } from "../../../../web/static/page/render.js";
import { areaPicture, markPicture } from "../board/pictures.js";

/** @import { Session } from "../shared.js" */
/** @import { Progress, Result } from "../types.js" */

/** @param {import("../model/shapes.js").Card | null} card @param {Progress | null} progress */
function standing(card, progress) {
  if (!card?.tiles || !progress) return "";
  if (progress.time !== null) return t("done");
  return progress.gave_up ? t("gave up") : `${progress.laid.length}/${card.tiles.length}`;
}

/** @param {Session} session @param {Result[] | null} results Those of a round that is still on show.
 * @param {import("../../../../web/static/players/moods.js").Moods} moods
 * @param {Node | null} rival In a challenge. */
export function showSeats(session, results, moods, rival) {
  const { state, seats, winners } = session.view;
  const items = state.scores.map((score, seat) => {
    const [card, progress] = results
      ? [results[seat], results[seat]]
      : [state.cards[seat], state.progress[seat]];
    const isToAct =
      !results && (state.to_draw === seat || (state.phase === "call" && state.starter === seat));
    const picture =
      card &&
      ("area" in card
        ? areaPicture(card.area, progress?.laid, session.outfit(seat).tiles)
        : markPicture(card.colour));
    const isThinking = computerLevel(seats[seat]) && !results && progress?.time === null;
    return html(
      "li",
      { id: `seat-${seat}`, class: isToAct || progress?.time != null ? "lit" : "" },
      session.figure(
        seat,
        moods.moodOf(seat) ?? (winners.includes(seat) ? "cheer" : isThinking ? "think" : "calm"),
      ),
      html("span", { class: "small-card", "data-colour": card?.colour }, picture),
      html("bdi", { class: "name" }, session.name(seat)),
      html(
        "span",
        { class: "standing" },
        session.away.includes(seat) && progress?.time == null ? t("away") : standing(card, progress),
      ),
      html(
        "b",
        { class: "score", role: "img", "aria-label": t("Cards won: {count}", { count: score }) },
        `${score}`,
      ),
      moods.bubbleOf(seat),
    );
  });
  render(byId("seats"), ...items, rival);
}

/** @param {Result[]} results @param {import("../board/mat.js").Mat[]} mats */
export function sendCards(results, mats) {
  if (prefersReducedMotion()) return;
  for (const [seat, { colour, goes_to }] of results.entries()) {
    const start = (
      mats.find((mat) => mat.seat === seat)?.cardElement ?? byId(`seat-${seat}`)
    ).getBoundingClientRect();
    const end =
      goes_to === null ? null : byId(`seat-${goes_to}`).querySelector(".score")?.getBoundingClientRect();
    const at = (/** @type {DOMRect} */ box) => `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
    const card = html("div", { class: "travelling", "data-colour": colour }, markPicture(colour));
    document.body.append(card);
    const frames = [
      { translate: at(start), scale: 0.4, opacity: 0 },
      { translate: at(start), scale: 1, opacity: 1, offset: 0.25 },
      end
        ? { translate: at(end), scale: 0.3, opacity: 0.9 }
        : { translate: at(start), scale: 1.4, opacity: 0 },
    ];
    card.animate(frames, {
      duration: 1100,
      delay: 600 + 80 * seat,
      easing: "ease-in-out",
      fill: "both",
    }).onfinish = () => card.remove();
  }
}
