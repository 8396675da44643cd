import { byId, setText } from "../../../../web/static/page/dom.js";
import { announce } from "../../../../web/static/page/notices.js";
import { t } from "../../../../web/static/page/words.js";
import { described, tileName } from "../words.js";

/** @param {import("../board/stage.js").Stage} stage @param {import("../types.js").UbongoState} state
 * @param {boolean} isNews */
export function showHint(stage, { hint, cards }, isNews) {
  const colour = cards[0]?.colour ?? "";
  stage.mats[0].hint(hint?.cells ?? []);
  for (const tile of stage.tiles) {
    const letter = tile.colour === colour ? tile.letter : "";
    tile.element.classList.toggle("beckoning", letter === hint?.tile);
    tile.element.classList.toggle("misplaced", Boolean(hint?.remove.includes(letter)));
  }
  if (!hint) return;
  if (isNews) announce(`${tileName(colour, hint.tile)}: ${described(hint.cells)}`);
  setText(
    byId("headline"),
    hint.remove.length
      ? t("Take off the crossed tile first.")
      : t("The glowing tile goes in the dotted place."),
  );
}
