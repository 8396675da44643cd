// A game's review, drawn as it streams in.
import { Refusal, send, unreachable } from "../shared/api.js";
import { byId, fill, html, setText, svg } from "../shared/dom.js";
import { once } from "../shared/notices.js";
import { t } from "../shared/words.js";
import { playComputer } from "./opponent.js";
import { moveNumber, turnOf, written } from "./squares.js";

/** @typedef {{ply: number, better: string[], reason: string}} Moment */
/** @typedef {(step: number | null, arrows?: import("./board.js").Board["arrows"]) => Promise<string>} GoTo */

/** @param {object} line @returns {AsyncGenerator<any>} */
async function* events(line) {
  const reader = (await send("/trap/review", line)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  try {
    for (;;) {
      const chunk = await reader?.read().catch(() => null);
      if (!chunk || chunk.done) throw unreachable();
      const parts = (unread + chunk.value).split("\n\n");
      unread = parts.pop() ?? "";
      for (const part of parts) yield JSON.parse(part.slice("data:".length));
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
}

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

/** @param {import("./tree.js").Tree} tree @param {GoTo} goTo */
export async function review(tree, goTo) {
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
    return playComputer(turnOf(fen), { fen, endless: line.endless });
  };
  /** @param {Moment} moment */
  const item = (moment) =>
    html(
      "li",
      {},
      html(
        "button",
        { onclick: () => show(moment) },
        `${moveNumber(line.fen, moment.ply)} ${written(line.moves[moment.ply])}?`,
      ),
      html("p", {}, `${moment.reason} ${t("Better was {move}.", { move: written(moment.better[0]) })}`),
      html("button", { onclick: once(() => retry(moment)) }, t("Try again from here")),
    );

  byId("review").hidden = false;
  fill(byId("moments"));
  fill(byId("graph"));
  setText(byId("review-note"), t("Going over the game…"));
  byId("graph").onclick = (event) => {
    const { left, width } = byId("graph").getBoundingClientRect();
    goTo(steps[Math.round(((event.clientX - left) / width) * line.moves.length)] ?? null);
  };
  for await (const event of events(line)) {
    if (run !== latest) return;
    if (event.error) throw new Refusal(event.error);
    if (!event.moments) values.push(event.advantage);
    fill(byId("graph"), graph(values, line.moves.length, event.moments ?? []));
    if (!event.moments) continue;
    fill(byId("moments"), ...event.moments.map(item));
    setText(
      byId("review-note"),
      event.moments.length ? t("These moves mattered most.") : t("Nobody made a real mistake."),
    );
    if (event.moments.length) await show(event.moments[0]);
    return;
  }
}
