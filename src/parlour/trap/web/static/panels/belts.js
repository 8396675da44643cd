// A rank as a belt: nine colours, each with up to three stripes.
import { counted, t } from "../../../../web/static/page/i18n.js";
import { navigate } from "../../../../web/static/page/navigation.js";
import { html, svg } from "../../../../web/static/page/render.js";
import { rankOf } from "../model/ratings.js";

const RANKS_PER_BELT = 4;
export const BELT_NAMES = [
  t("White belt"),
  t("Yellow belt"),
  t("Orange belt"),
  t("Green belt"),
  t("Blue belt"),
  t("Purple belt"),
  t("Brown belt"),
  t("Red belt"),
  t("Black belt"),
];

/** @param {number} rank */
export const beltOf = (rank) => Math.min(Math.floor(rank / RANKS_PER_BELT), BELT_NAMES.length - 1);

/** @param {number} belt */
export const firstRankOf = (belt) => belt * RANKS_PER_BELT;

/** @param {number} rank */
export function rankName(rank) {
  const [belt, stripes] = [BELT_NAMES[beltOf(rank)], rank % RANKS_PER_BELT];
  return stripes ? counted("{belt}, {count} stripe", "{belt}, {count} stripes", stripes, { belt }) : belt;
}

/** @param {number} rank */
export const beltPicture = (rank) =>
  svg(
    "svg",
    { class: `belt colour-${beltOf(rank)}`, viewBox: "0 0 96 46", "aria-hidden": "true" },
    svg("rect", { x: 2, y: 7, width: 92, height: 15, rx: 5 }),
    svg("path", { class: "seam", d: "M7 14.5H89" }),
    svg("path", { d: "M45 12L20 35l9 9L52 20zM51 12l25 23l-9 9L44 20z" }),
    svg("rect", { x: 38, y: 3, width: 20, height: 23, rx: 6 }),
    svg("path", { class: "seam", d: "M41 9q7 4 14 11" }),
    ...Array.from({ length: rank % RANKS_PER_BELT }, (_, index) =>
      svg("rect", { class: "stripe", x: 83 - 8 * index, y: 7, width: 5, height: 15 }),
    ),
  );

/** The player's belt, which leads to their progress, and says so if it has just grown.
 * @param {import("../model/ratings.js").Kind} kind @param {number} before The rank until now. */
export function beltLink(kind, before = rankOf(kind)) {
  const rank = rankOf(kind);
  const news = beltOf(rank) > beltOf(before) ? t("New belt!") : rank > before && t("New stripe!");
  return html(
    "a",
    { id: "to-progress", class: news ? "button grown" : "button", href: navigate.linkTo("/trap/progress") },
    beltPicture(rank),
    news && html("b", { "data-read": true }, news),
    html("span", { class: "unseen" }, rankName(rank)),
  );
}
