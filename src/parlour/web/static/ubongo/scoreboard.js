// Each seat's name, cards won and progress, and the cards that travel there after a round.
import { byId, fill, html, prefersStillness } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { areaPicture, markPicture } from "./pictures.js";

/** @typedef {import("./shapes.js").Laid} Laid */
/** @typedef {{laid: Laid[], time: number | null, gave_up: boolean, hinted: boolean}} Progress */
/** @typedef {Progress & Required<import("./shapes.js").Card> & {goes_to: number | null, solution: Laid[]}} Result */
/** @typedef {{phase: string, round: number, starter: number, to_draw: number | null, piles: Record<string, number>,
 *   open_piles: string[], cards: (import("./shapes.js").Card | null)[], progress: (Progress | null)[], scores: number[],
 *   levels: string[], since: number, first: number | null, count_ends: number | null, results: Result[][],
 *   stopwatch: number | null, stage: number | null, resting: boolean,
 *   hint: {remove: string[], tile: string, cells: number[][]} | null}} State */
/** @typedef {import("../table/session.js").Session<State>} Session */

/** @param {import("./shapes.js").Card | null} card @param {Progress | null} progress */
function standing(card, progress) {
  if (!card?.tiles || !progress) return "";
  if (progress.time !== null) return t("done");
  return progress.gave_up ? t("gave up") : `${progress.laid.length}/${card.tiles.length}`;
}

/** @param {Session} session @param {Result[] | null} results Those of a round that is still on show. */
export function showSeats(session, results) {
  const { state } = session.view;
  const items = state.scores.map((score, seat) => {
    const [card, progress] = results
      ? [results[seat], results[seat]]
      : [state.cards[seat], state.progress[seat]];
    const isToAct =
      !results && (state.to_draw === seat || (state.phase === "call" && state.starter === seat));
    const picture = card && (card.area ? areaPicture(card.area, progress?.laid) : markPicture(card.colour));
    return html(
      "li",
      { id: `seat-${seat}`, class: isToAct || progress?.time != null ? "lit" : "" },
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
    );
  });
  fill(byId("seats"), ...items);
}

/** @param {Result[]} results @param {import("./mat.js").Mat[]} mats */
export function sendCards(results, mats) {
  if (prefersStillness()) return;
  for (const [seat, { colour, goes_to }] of results.entries()) {
    const start = (
      mats.find((mat) => mat.seat === seat)?.cardElement ?? byId(`seat-${seat}`)
    ).getBoundingClientRect();
    const end = goes_to === null ? null : byId(`seat-${goes_to}`).lastElementChild?.getBoundingClientRect();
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
