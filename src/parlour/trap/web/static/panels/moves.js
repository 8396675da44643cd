// A game's moves: as a plain list at a table, and with remarks and variations in analysis.
import { byId } from "../../../../web/static/page/dom.js";
import { html, render } from "../../../../web/static/page/render.js";
import { written } from "../labels.js";
import { moveNumber } from "../model/squares.js";

const MARKS = ["", "!", "?", "!!", "??", "!?", "?!"];

/** @param {string} start @param {string[]} moves */
export function showMoves(start, moves) {
  const list = byId("moves");
  const hasChanged = list.children.length !== moves.length;
  const items = moves.map((move, index) => {
    const number = moveNumber(start, index);
    return html(
      "li",
      { class: number.endsWith(".") ? "" : "reply" },
      html("span", {}, number),
      written(move),
    );
  });
  render(list, ...items);
  if (hasChanged) requestAnimationFrame(() => list.scrollTo(list.scrollWidth, list.scrollHeight));
}

/** @param {string | undefined} text */
function remark(text) {
  const words = text?.replace(/\[%[^\]]*\]/g, "").trim();
  return words ? [html("i", {}, words)] : [];
}

/** @param {import("../model/tree.js").Tree} tree @param {(step: number) => void} onChoose */
export function showTree(tree, onChoose) {
  /** @param {number} first @param {number} firstPly @param {number[]} firstOthers @returns {HTMLElement[]} */
  const line = (first, firstPly, firstOthers) => {
    const parts = [];
    for (let [index, ...others] = [first, ...firstOthers], ply = firstPly; index !== undefined; ply++) {
      const [here, step] = [index, tree.record.steps[index]];
      const number = moveNumber(tree.fen, ply);
      const marks = (step.nags ?? []).map((nag) => MARKS[nag] ?? "").join("");
      const text = `${number.endsWith(".") || here === first ? `${number} ` : ""}${written(step.move)}${marks}`;
      const attributes = {
        "data-key": here,
        tabindex: here === (tree.current ?? 0) ? 0 : -1,
        "aria-current": here === tree.current && "step",
        onclick: () => onChoose(here),
      };
      parts.push(...remark(step.starting_comment), html("button", attributes, text), ...remark(step.comment));
      for (const other of others) {
        parts.push(html("div", { class: "variation", "data-key": other }, ...line(other, ply, [])));
      }
      [index, ...others] = tree.children(here);
    }
    return parts;
  };
  const [first, ...others] = tree.children(null);
  const list = byId("tree");
  render(list, ...remark(tree.record.comment), ...line(first, 0, others));
  const current = list.querySelector("[aria-current]");
  if (!(current instanceof HTMLElement)) return;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
}
