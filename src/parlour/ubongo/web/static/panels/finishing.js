// "Can I still finish from here?": the player draws where their tiles lie, and hears at once.
import { byId, setVariables } from "../../../../web/static/page/dom.js";
import { listed, t } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { html, render } from "../../../../web/static/page/render.js";
import { tilePicture } from "../board/pictures.js";
import { described } from "../labels.js";
import { shapeOf } from "../sets.js";
import { drawOn } from "./drawing.js";

/** @typedef {{area: string[], set: import("../types.js").FitsRequest["set"], letters: string[]}} Card */

/** @param {string} key @returns {[number, number]} */
const cellOf = (key) => /** @type {[number, number]} */ (key.split(",").map(Number));

/** @param {import("../shared.js").Transport} transport @param {() => unknown} onChange
 * @param {[string, string][]} before By square, its tile. */
export function offerFinishing(transport, onChange, before = []) {
  const lying = new Map(before);
  /** @type {Card | undefined} */
  let card;
  let [held, edits] = ["", 0];
  /** The tiles that have been found to lie well. @type {ReturnType<typeof placed>} */
  let staying = {};
  const isDrawn = drawOn(byId("laid"), fill);

  /** @param {string} key @param {boolean} isCovered */
  function fill(key, isCovered) {
    const [row, column] = cellOf(key);
    if (card?.area[row][column] !== "#" || (lying.get(key) === held) === isCovered) return;
    lying.delete(key);
    if (isCovered) lying.set(key, held);
    show();
    onChange();
  }

  /** In the order in which they were drawn. */
  function placed() {
    const cellsOf = (/** @type {string} */ letter) =>
      [...lying].flatMap(([key, tile]) => (tile === letter ? [cellOf(key)] : []));
    return Object.fromEntries([...lying.values()].map((letter) => [letter, cellsOf(letter)]));
  }

  /** @param {Card} card */
  async function judge({ area, set, letters }) {
    const [asked, tiles] = [++edits, Object.entries(placed())];
    /** @param {string} words @param {string[]} shown */
    const say = (words, shown = []) =>
      asked === edits &&
      render(
        byId("verdict"),
        html("p", { class: "news-line", "data-read": true }, words),
        html("p", { class: "fitting" }, ...shown.map((letter) => tilePicture(set, shapeOf(set, letter)))),
      );
    staying = {};
    const short = tiles.find(([letter, cells]) => cells.length < shapeOf(set, letter).length);
    say(short ? t("Draw the rest of tile {tile}.", { tile: short[0] }) : "");
    if (short || !tiles.length) return;
    try {
      const found = await transport.ask("ubongo/solve", {
        area,
        set,
        tiles: letters.join(" "),
        placed: placed(),
      });
      const lifted = "take_back" in found ? found.take_back : [];
      if (asked === edits && (lifted.length || "solution" in found))
        staying = Object.fromEntries(tiles.filter(([letter]) => !lifted.includes(letter)));
      if ("take_back" in found) {
        const advice = t("Take back: {tiles}.", { tiles: listed(found.take_back) });
        say(`${found.reason} ${advice}`, found.take_back);
      } else if ("reason" in found) say(`${t("No solution.")} ${found.reason}`);
      else say(tiles.length < letters.length ? t("Yes! You can finish from here.") : "Ubongo!");
    } catch (error) {
      if (error instanceof Error && "code" in error && error.code === "malformed") say(error.message);
      else report(error);
    }
  }

  /** @param {Card} card @param {string} letter */
  function tile({ set }, letter) {
    const shape = shapeOf(set, letter);
    const attributes = {
      "data-key": letter,
      "aria-pressed": `${letter === held}`,
      "aria-label": `${letter}: ${described(shape)}`,
      onclick: () => {
        held = letter;
        show();
      },
    };
    return html("button", attributes, tilePicture(set, shape), html("small", {}, letter));
  }

  /** @param {Card} card @param {number} row @param {number} column */
  function square({ area }, row, column) {
    const key = `${row},${column}`;
    const place = t("Row {row}, column {column}", { row: row + 1, column: column + 1 });
    const attributes = {
      "data-key": key,
      "data-tile": lying.get(key),
      disabled: area[row][column] !== "#",
      "aria-pressed": `${lying.get(key) === held}`,
      "aria-label": `${place} ${lying.get(key) ?? ""}`.trim(),
      onclick: () => isDrawn() || fill(key, lying.get(key) !== held),
    };
    return html("button", attributes, lying.get(key));
  }

  function show() {
    const shown = card;
    byId("laying").hidden = !shown;
    if (!shown) return;
    const cells = shown.area.flatMap((line, row) =>
      [...line].flatMap((mark, column) => (mark === "#" ? [[row, column]] : [])),
    );
    const [rows, columns] = [0, 1].map((axis) => {
      const used = cells.map((cell) => cell[axis]);
      return [...Array(Math.max(...used) + 1).keys()].slice(Math.min(...used));
    });
    render(byId("in-hand"), ...shown.letters.map((letter) => tile(shown, letter)));
    setVariables(byId("laid"), { size: columns.length });
    render(byId("laid"), ...rows.flatMap((row) => columns.map((column) => square(shown, row, column))));
    byId("laid").dataset.colour = shown.set;
    judge(shown);
  }

  return {
    lying: () => [...lying],
    staying: () => staying,
    /** Tiles stay on what is left of the card. @param {Card} next */
    setCard(next) {
      const isSameSet = !card || card.set === next.set;
      for (const [key, letter] of lying) {
        const [row, column] = cellOf(key);
        if (!isSameSet || next.area[row]?.[column] !== "#" || !next.letters.includes(letter))
          lying.delete(key);
      }
      card = next.letters.length && next.area.join("").includes("#") ? next : undefined;
      if (!next.letters.includes(held)) held = next.letters[0] ?? "";
      show();
    },
  };
}
