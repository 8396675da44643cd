import { t } from "../../../../web/static/page/i18n.js";
import { html } from "../../../../web/static/page/render.js";
import { startRoom } from "../../../../web/static/room/start.js";
import { areaPicture, markPicture } from "../board/pictures.js";
import { allSides } from "../board/sides.js";
import { difficultyName } from "../labels.js";

/** @import { UbongoGlimpse } from "../types.js" */

/** A dot for each tile, filled once it lies on the card. @param {UbongoGlimpse} glimpse */
function picture({ colour, area, tiles, laid }) {
  const dots = Array.from({ length: tiles }, (_, index) => html("i", { class: index < laid && "laid" }));
  return html(
    "span",
    { class: "racing-card", "data-colour": colour },
    area ? areaPicture(area) : colour && markPicture(colour),
    area && html("span", {}, ...dots),
  );
}

/** @param {import("../shared.js").Transport} transport */
export const start = (transport) =>
  startRoom(transport, {
    picture,
    marks: () => "",
    shape: 1.15,
    sides: allSides,
    terms: ({ difficulty }) => [t("House rules"), `${t("Cards")}: ${difficultyName(difficulty)}`],
  });
