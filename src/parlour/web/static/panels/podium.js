// Winners on their blocks, under bunting.
import { setVariables } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { html } from "../page/render.js";
import { face } from "../players/faces.js";
import { onStage } from "./finale.js";

/** Place 0 is a block for everyone. `prizes` lie on the block's front.
 * @typedef {{place: number, people: {look: import("../players/faces.js").Look, name: string}[], prizes?: Node[]}} Block */

/** A whole class may stand there. With more than so many, there is room only for faces. */
const [MAX_ROOMY, MAX_FIGURES] = [5, 48];

/** @param {Block} block @param {boolean} hasFigures */
function blockOf({ place, people, prizes = [] }, hasFigures) {
  const members = people.map(({ look, name }) =>
    html(
      "span",
      { class: "member" },
      hasFigures ? onStage(look, place === 1) : face(look, "cheer"),
      html("bdi", {}, name),
    ),
  );
  const item = html(
    "li",
    { class: `step-${place}${place === 1 ? " winner" : ""}` },
    html("p", {}, ...members),
    html(
      "div",
      { class: "block" },
      html("b", {}, place ? `${place}` : icon("star")),
      html("div", { class: "winnings" }, ...prizes),
    ),
  );
  setVariables(item, { people: people.length });
  return item;
}

/** @param {Block[]} blocks The best first. @param {import("../page/render.js").Child[]} more */
export function podium(blocks, ...more) {
  const count = blocks.flatMap(({ people }) => people).length;
  const steps = html(
    "ol",
    { "aria-label": t("The podium"), class: count > MAX_FIGURES ? "throng" : count > MAX_ROOMY && "crowded" },
    ...blocks.map((block) => blockOf(block, count <= MAX_FIGURES)),
  );
  setVariables(steps, { scale: Math.min(Math.sqrt(MAX_ROOMY / count), 1) });
  return html("div", { class: "podium", "data-key": "podium" }, ...more, steps);
}
