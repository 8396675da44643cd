// A game's review, drawn as it streams in.
import { mine } from "../../../../web/static/model/player_data.js";
import { seatHoldersOf, storedTable } from "../../../../web/static/model/tables.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { navigate } from "../../../../web/static/page/navigation.js";
import { once } from "../../../../web/static/page/once.js";
import { html, render, svg } from "../../../../web/static/page/render.js";
import { smallBoard } from "../board/pictures.js";
import { sideName, THEMES, written } from "../labels.js";
import { dueMistakes, recordMistake } from "../model/mistakes.js";
import { rulesIn } from "../model/rules.js";
import { moveNumber } from "../model/squares.js";

/** @import { Assessed, Moment, Praised, Reviewed } from "../types.js" */
/** `end` is the last step of the line that was reviewed. `moments` is null until the first quick look.
 * `language` is that of its sentences, and is given once all is known.
 * @typedef {{end: number | null, values: number[], moments: Moment[] | null, best?: (Praised | null)[],
 *   practise?: Reviewed["practise"], language?: string}} Review */
/** @typedef {ReturnType<import("../model/tree.js").Tree["line"]>} Line */

/** @param {Review} review */
export const isFinished = (review) => review.language === document.documentElement.lang;

/** @param {Review} review @param {Assessed | Reviewed} event */
export function addToReview(review, event) {
  if ("moments" in event)
    return void Object.assign(review, event, { language: document.documentElement.lang });
  if (event.sketch) {
    const { advantages, ...found } = event.sketch;
    Object.assign(review, found, { values: advantages });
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

/** Slips become puzzles for the player who made them, who need not be the one at the screen.
 * @param {Review} review @param {Line} line @param {{side: number | null, table?: string | null}} whose */
export function keepMistakes({ moments }, line, { side: mySide, table }) {
  const player = table
    ? seatHoldersOf(table).find((each) => storedTable(table, each).seat === mySide)
    : mine();
  for (const { fen, ply, better, side } of moments ?? [])
    if (player && side === mySide)
      recordMistake({ fen, rules: rulesIn(line), slip: line.moves[ply], better: better[0] }, player);
}

/** One thing to practise: for the player, or else for whoever slipped first.
 * @param {Review} review @param {number | null} mySide */
function practice({ practise, moments }, mySide) {
  const theme = practise?.[mySide ?? moments?.[0]?.side ?? 0];
  /** @param {string} id @param {string} address @param {string} sign @param {string} words */
  const link = (id, address, sign, words) =>
    html(
      "a",
      { id, class: id === "to-theme" ? "button primary" : "button", href: navigate.linkTo(address) },
      icon(sign),
      words,
    );
  return [
    theme
      ? link(
          "to-theme",
          `/trap/puzzles?theme=${theme}`,
          "puzzle",
          t("Practise: {theme}", { theme: THEMES[theme].name }),
        )
      : link("to-theme", "/trap/puzzles", "puzzle", t("Practise with a puzzle")),
    mySide !== null &&
      dueMistakes().length > 0 &&
      link("to-mistakes", "/trap/mistakes", "again", t("My mistakes")),
  ];
}

/** @param {Review} review @param {Line} line
 * @param {number | null} mySide Null if the game is nobody's own.
 * @param {{show: (moment: Moment) => unknown, retry: (moment: Moment) => unknown, go: (ply: number) => unknown,
 *   praise: (best: Praised) => unknown}} on */
export function showReview(review, line, mySide, on) {
  const side = mySide ?? 0;

  /** @param {Moment} moment */
  function item(moment) {
    const { ply, reason, better, fen } = moment;
    const played = line.moves[ply];
    const whose =
      moment.side === mySide ? t("Your slip") : t("{side}’s slip", { side: sideName(moment.side) });
    const notation = `${moveNumber(line.fen, ply)} ${written(played)}? ${t("Better was {move}.", { move: written(better[0]) })}`;
    return html(
      "li",
      { "data-key": ply },
      html(
        "button",
        { class: "moment", "data-key": "show", onclick: () => on.show(moment) },
        smallBoard(fen, { move: played, side }),
        html("span", {}, html("b", {}, icon("play"), whose), " ", reason),
      ),
      html("p", { class: "notation" }, notation),
      [null, moment.side].includes(mySide) &&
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
        { class: "moment", onclick: () => on.praise(best) },
        smallBoard(best.fen, { move: best.move, marked: best.squares, side }),
        html(
          "span",
          { "data-read": true },
          html("b", {}, icon("star"), t("Your best move")),
          " ",
          best.praise,
        ),
      ),
      html("p", { class: "notation" }, `${moveNumber(line.fen, best.ply)} ${written(best.move)}`),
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
  render(byId("practise"), ...(isFinished(review) ? practice(review, mySide) : []));
  const verdict = moments?.length
    ? t("These moves mattered most.")
    : t("The computer found no real mistake.");
  const progress = moments
    ? t("This is a first look. The computer is still checking…")
    : t("Going over the game…");
  setText(byId("review-note"), isFinished(review) ? verdict : progress);
}
