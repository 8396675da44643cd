// A game's review, drawn as it streams in.
import { byId, setText } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { once } from "../../../../web/static/page/once.js";
import { html, render, svg } from "../../../../web/static/page/render.js";
import { sideName, written } from "../labels.js";
import { moveNumber } from "../model/squares.js";

/** @import { Assessed, Moment, Praised, Reviewed } from "../types.js" */
/** `end` is the last step of the line that was reviewed. `moments` is null until the first quick look.
 * `language` is that of its sentences, and is given once all is known.
 * @typedef {{end: number | null, values: number[], moments: Moment[] | null, best?: (Praised | null)[],
 *   language?: string}} Review */

/** @param {Review} review */
export const isFinished = (review) => review.language === document.documentElement.lang;

/** @param {Review} review @param {Assessed | Reviewed} event */
export function addToReview(review, event) {
  if ("moments" in event)
    return void Object.assign(review, event, { language: document.documentElement.lang });
  if (event.sketch) {
    const { advantages, moments, best } = event.sketch;
    Object.assign(review, { values: advantages, moments, best });
  }
  review.values[event.ply] = event.advantage;
}

/** @param {Review} review @param {number} plies */
function graph({ values, moments }, plies) {
  const x = (/** @type {number} */ ply) => (300 * ply) / Math.max(plies, 1);
  const y = (/** @type {number} */ ply) => 28 - 26 * values[ply];
  const label = t("Who stood better: the more light, the better for light.");
  return svg(
    "svg",
    { viewBox: "0 0 300 56", role: "img", "aria-label": label },
    svg("rect", { class: "dark", width: x(Math.max(values.length - 1, 0)), height: 56 }),
    svg("path", { class: "light", d: `M0 56${values.map((_, ply) => `L${x(ply)} ${y(ply)}`).join("")}V56z` }),
    svg("path", { class: "level", d: "M0 28H300" }),
    ...(moments ?? []).map(({ ply }) => svg("circle", { cx: x(ply + 1), cy: y(ply + 1), r: 3.5 })),
  );
}

/** @param {Review} review @param {{fen: string, moves: string[]}} line
 * @param {number | null} mySide Null if the game is nobody's own.
 * @param {{show: (moment: Moment) => unknown, retry: (moment: Moment) => unknown, go: (ply: number) => unknown,
 *   praise: (best: Praised) => unknown}} on */
export function showReview(review, line, mySide, on) {
  /** @param {Moment} moment */
  function item(moment) {
    const { ply, side, reason, better } = moment;
    const move = `${sideName(side)}: ${moveNumber(line.fen, ply)} ${written(line.moves[ply])}?`;
    return html(
      "li",
      { "data-key": ply },
      html("button", { "data-key": "show", onclick: () => on.show(moment) }, icon("eye"), move),
      html("p", {}, `${reason} ${t("Better was {move}.", { move: written(better[0]) })}`),
      [null, side].includes(mySide) &&
        html(
          "button",
          { "data-key": "retry", onclick: once(() => on.retry(moment)) },
          icon("again"),
          t("Try again from here"),
        ),
    );
  }

  /** @param {Praised} best */
  const praised = (best) =>
    html(
      "li",
      { id: "best-move" },
      html(
        "button",
        { onclick: () => on.praise(best) },
        icon("star"),
        `${t("Your best move")}: ${written(best.move)}`,
      ),
      html("p", { "data-read": true }, best.praise),
    );

  const { moments } = review;
  const best = review.best?.[mySide ?? -1];
  const ownFirst = [...(moments ?? [])].sort(
    (one, other) => Number(other.side === mySide) - Number(one.side === mySide),
  );
  byId("review").hidden = false;
  byId("graph").onclick = (event) => {
    const { left, width } = byId("graph").getBoundingClientRect();
    on.go(Math.round(((event.clientX - left) / width) * line.moves.length));
  };
  render(byId("graph"), graph(review, line.moves.length));
  render(byId("moments"), best && praised(best), ...ownFirst.map(item));
  const verdict = moments?.length
    ? t("These moves mattered most.")
    : t("The computer found no real mistake.");
  const progress = moments
    ? t("This is a first look. The computer is still checking…")
    : t("Going over the game…");
  setText(byId("review-note"), isFinished(review) ? verdict : progress);
}
