// Winners on their blocks, under bunting.
import { setVariables } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { html } from "../page/render.js";
import { onStage } from "./finale.js";

/** Place 0 is a block for everyone. `prizes` lie on the block's front.
 * @typedef {{place: number, people: {look: import("../players/faces.js").Look, name: string}[], prizes?: Node[]}} Block */

const MAX_ROOMY = 3;

/** @param {Block} block */
function blockOf({ place, people, prizes = [] }) {
  const members = people.map(({ look, name }) =>
    html("span", { class: "member" }, onStage(look, place === 1), html("bdi", {}, name)),
  );
  const item = html(
    "li",
    {
      class: `step-${Math.min(place, 4)}${place === 1 ? " winner" : ""}`,
      "data-crowded": people.length > MAX_ROOMY,
    },
    html("p", {}, ...members),
    html(
      "div",
      { class: "block" },
      html("b", {}, place ? `${place}` : icon("star")),
      html("div", { class: "winnings" }, ...prizes),
    ),
  );
  // A whole class may share a block.
  setVariables(item, { people: people.length, scale: Math.min(1.5 / Math.sqrt(people.length), 1) });
  return item;
}

/** @param {Block[]} blocks The best first. @param {import("../page/render.js").Child[]} more */
export const podium = (blocks, ...more) =>
  html(
    "div",
    { class: "podium", "data-key": "podium" },
    ...more,
    html("ol", { "aria-label": t("The podium") }, ...blocks.map(blockOf)),
  );
