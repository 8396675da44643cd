// A hint in steps: which tile and why, then where it goes, and then a hand that shows it.

import { demonstrate } from "../../../../web/static/page/demonstration.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { announce } from "../../../../web/static/page/notices.js";
import { described, tileName } from "../labels.js";
import { keyOf, turned } from "../model/shapes.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Hint } from "../model/covers.js" */

/** Returns its words.
 * @param {Stage} stage @param {Hint | null} hint @param {number} step */
export function paintHint(stage, hint, step) {
  const [mat] = stage.mats;
  mat.hint(step > 0 ? (hint?.cells ?? []) : []);
  for (const tile of stage.tiles) {
    tile.element.classList.toggle("beckoning", tile.id === hint?.tile);
    tile.element.classList.toggle("misplaced", Boolean(hint?.remove.includes(tile.id)));
  }
  if (!hint) return "";
  if (hint.remove.length) return t("Take off the crossed tile: it leaves no room for the rest.");
  return step
    ? t("The glowing tile goes in the dotted place.")
    : t("Lay the glowing tile first: big tiles have few places.");
}

/** A tile that lies the wrong way round is tapped, and one that lies right is dragged.
 * @param {Stage} stage @param {Hint} hint */
export function actOutHint(stage, hint) {
  const [mat] = stage.mats;
  const wrong = stage.tiles.find(({ id }) => hint.remove.includes(id));
  if (wrong) return demonstrate(wrong.element, stage.tiles.find(({ place }) => place === "middle")?.element);
  const tile = stage.tiles.find(({ id }) => id === hint.tile);
  const liesRight = tile && keyOf(tile.lying()) === keyOf(turned(hint.cells, 0));
  demonstrate(tile?.element, liesRight ? mat.cardElement.querySelector(".hinted") : tile?.element);
}

export class Hints {
  #step = 0;

  /** @param {import("../shared.js").Session} session @param {Stage} stage */
  constructor(session, stage) {
    this.session = session;
    this.stage = stage;
  }

  /** The table names tiles by their letters alone. @returns {Hint | null} */
  get #hint() {
    const { hint, cards } = this.session.view.state;
    const idOf = (/** @type {string} */ letter) => `${cards[0]?.colour}-${letter}`;
    return hint && { cells: hint.cells, tile: idOf(hint.tile), remove: hint.remove.map(idOf) };
  }

  show() {
    const hint = this.#hint;
    if (!hint) this.#step = 0;
    const words = paintHint(this.stage, hint, this.#step);
    if (words) setText(byId("headline"), words);
  }

  async next() {
    const { state } = this.session.view;
    if (state.hint) this.#step++;
    else await this.session.act(0, { type: "hint" });
    const { hint, cards } = this.session.view.state;
    if (!hint) return;
    this.show();
    const name = tileName(cards[0]?.colour ?? "", hint.tile);
    announce(this.#step ? `${name}: ${described(hint.cells)}` : name);
    if (this.#step > 1 && this.#hint) actOutHint(this.stage, this.#hint);
  }
}
