// The engine's best lines.

import { withRetries } from "../../../../web/static/model/retry.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { t, tenths } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { html, render } from "../../../../web/static/page/render.js";
import { sideName, written } from "../labels.js";

/** @param {import("../types.js").BestLine} line @param {boolean} isSolved */
function verdict({ score, mate }, isSolved) {
  if (mate) return t("{side} wins in {moves}", { side: sideName(Number(mate < 0)), moves: Math.abs(mate) });
  const rounded = Math.round(score / 10);
  return isSolved ? t("Draw") : `${["−", "", "+"][Math.sign(rounded) + 1]}${tenths(Math.abs(rounded) / 10)}`;
}

/** @param {string[]} moves @param {(move: string) => unknown} onChoose */
export function showBetter(moves, onChoose) {
  const attributes = { "data-key": moves[0], onclick: () => onChoose(moves[0]) };
  render(
    byId("lines"),
    html("li", {}, html("button", attributes, html("b", {}, t("Better")), moves.map(written).join(" "))),
  );
}

export function clearLines() {
  if (byId("lines").contains(document.activeElement)) byId("lines").focus();
  render(byId("lines"));
  byId("depth").hidden = true;
}

function showThinking() {
  render(byId("lines"), html("li", {}, t("The computer is thinking…")));
}

/** @param {import("../types.js").BestLines} found @param {(move: string) => unknown} onChoose */
function showLines({ lines, solved }, onChoose) {
  const buttons = lines.map((line) =>
    html(
      "button",
      { "data-key": line.moves[0], onclick: () => onChoose(line.moves[0]) },
      html("b", {}, verdict(line, solved)),
      line.moves.map(written).join(" "),
    ),
  );
  render(byId("lines"), ...buttons.map((button) => html("li", {}, button)));
}

/** Shows ever deeper lines, for as long as they are wanted and can still change.
 * @param {import("../shared.js").Transport} transport @param {import("./review.js").Line} line
 * @param {() => boolean} isStillWanted
 * @param {{choose: (move: string) => unknown, find: (best: string) => unknown}} on */
export async function deepen(transport, line, isStillWanted, on) {
  let depth = byId("depth").hidden ? 0 : Number(byId("depth").dataset.depth);
  if (!depth) showThinking();
  let isSettled = false;

  /** @param {import("../types.js").BestLines} found */
  function show(found) {
    const [best] = found.lines;
    // Another worker may have taken this turn, and it starts from less.
    if (best?.depth < depth) return;
    showLines(found, on.choose);
    isSettled = found.solved || found.lines.every(({ mate }) => mate);
    byId("depth").hidden = isSettled;
    if (!best) return;
    on.find(best.moves[0]);
    depth = best.depth;
    byId("depth").dataset.depth = `${depth}`;
    setText(byId("depth-words"), t("Depth {depth}", { depth }));
  }

  while (isStillWanted() && !isSettled) {
    const service = depth ? "trap/deepening" : "trap/analysis";
    const found = await withRetries(
      async () => isStillWanted() && transport.ask(service, { ...line, lines: 3 }),
      report,
    );
    if (found && isStillWanted()) show(found);
  }
}
