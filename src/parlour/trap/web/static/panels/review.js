// A game's review, drawn as it streams in.
import { byId, setText } from "../../../../web/static/page/dom.js";
import { once } from "../../../../web/static/page/once.js";
import { html, render, svg } from "../../../../web/static/page/render.js";
import { t } from "../../../../web/static/page/words.js";
import { moveNumber, turnOf } from "../model/squares.js";
import { playComputer } from "../opponent.js";
import { written } from "../words.js";

/** @typedef {import("../types.js").Moment} Moment */
/** @typedef {(step: number | null, arrows?: import("../board/board.js").Board["arrows"]) => Promise<string>} GoTo */

/** @param {number[]} values @param {number} plies @param {Moment[]} moments */
function graph(values, plies, moments) {
  const x = (/** @type {number} */ ply) => (300 * ply) / Math.max(plies, 1);
  const y = (/** @type {number} */ ply) => 28 - 26 * values[ply];
  return svg(
    "svg",
    {
      viewBox: "0 0 300 56",
      role: "img",
      "aria-label": t("Who stood better: the more light, the better for light."),
    },
    svg("rect", { class: "dark", width: x(values.length - 1), height: 56 }),
    svg("path", { class: "light", d: `M0 56${values.map((_, ply) => `L${x(ply)} ${y(ply)}`).join("")}V56z` }),
    svg("path", { class: "level", d: "M0 28H300" }),
    ...moments.map(({ ply }) => svg("circle", { cx: x(ply + 1), cy: y(ply + 1), r: 3.5 })),
  );
}

let latest = 0;

export function clearReview() {
  latest++;
  byId("review").hidden = true;
}

/** @param {import("../seam.js").Transport} transport @param {import("../model/tree.js").Tree} tree
 * @param {GoTo} goTo */
export async function review(transport, tree, goTo) {
  const run = ++latest;
  const steps = [null, ...tree.path(tree.end(tree.current))];
  const line = tree.line(steps.at(-1) ?? null);
  /** @type {number[]} */
  const values = [];
  /** @param {Moment} moment */
  const show = ({ ply, better }) =>
    goTo(steps[ply], [
      { move: line.moves[ply], kind: "bad" },
      { move: better[0], kind: "good" },
    ]);
  /** @param {Moment} moment */
  const retry = async (moment) => {
    const fen = await show(moment);
    return playComputer(transport, turnOf(fen), { fen, ...tree.rules });
  };
  /** @param {Moment} moment */
  const item = (moment) =>
    html(
      "li",
      { "data-key": moment.ply },
      html(
        "button",
        { "data-key": "show", onclick: () => show(moment) },
        `${moveNumber(line.fen, moment.ply)} ${written(line.moves[moment.ply])}?`,
      ),
      html("p", {}, `${moment.reason} ${t("Better was {move}.", { move: written(moment.better[0]) })}`),
      html("button", { "data-key": "retry", onclick: once(() => retry(moment)) }, t("Try again from here")),
    );

  byId("review").hidden = false;
  render(byId("moments"));
  render(byId("graph"));
  setText(byId("review-note"), t("Going over the game…"));
  byId("graph").onclick = (event) => {
    const { left, width } = byId("graph").getBoundingClientRect();
    goTo(steps[Math.round(((event.clientX - left) / width) * line.moves.length)] ?? null);
  };
  for await (const event of transport.stream("trap/review", line)) {
    if (run !== latest) return;
    if ("advantage" in event) values.push(event.advantage);
    render(byId("graph"), graph(values, line.moves.length, "moments" in event ? event.moments : []));
    if ("advantage" in event) continue;
    render(byId("moments"), ...event.moments.map(item));
    setText(
      byId("review-note"),
      event.moments.length ? t("These moves mattered most.") : t("Nobody made a real mistake."),
    );
    if (event.moments.length) await show(event.moments[0]);
    return;
  }
}
