// The bars above and below the board: names, the balls taken, and the clocks.
import { minutes } from "../../../../web/static/model/time.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { html, render } from "../../../../web/static/page/render.js";
import { t } from "../../../../web/static/page/words.js";
import { ballsOf, COLOURS } from "../model/squares.js";
import { sideName } from "../words.js";

/** @typedef {import("../seam.js").Session} Session */

const LOW_MS = 20_000;

/** @param {string} fen @param {string} colour */
const count = (fen, colour) => [...ballsOf(fen).values()].filter((each) => each === colour).length;

/** @param {Session} session @param {number} nearSide */
export function showPlayers(session, nearSide) {
  const { state, options, status } = session.view;
  for (const side of [0, 1]) {
    const bar = byId(side === nearSide ? "near" : "far");
    const enemy = COLOURS[1 - side];
    const taken = count(options.fen, enemy) - count(state.fen, enemy);
    bar.classList.toggle("to-move", status === "playing" && state.turn === side);
    render(
      bar,
      html("span", { class: `bead ${COLOURS[side]}`, role: "img", "aria-label": sideName(side) }),
      html("bdi", { class: "name" }, session.name(side)),
      session.away.includes(side) && html("span", { class: "away", "data-key": "away" }, t("away")),
      html(
        "span",
        {
          class: "loot",
          "data-key": "loot",
          role: "img",
          "aria-label": t("Balls taken: {count}", { count: taken }),
        },
        ...Array.from({ length: taken }, () => html("span", { class: `bead ${enemy}` })),
      ),
      state.clock && html("span", { class: "clock", id: `clock-${side}`, role: "timer" }),
    );
  }
  showClocks(session);
}

/** @param {Session} session */
export function showClocks(session) {
  const { clock, turn } = session.view?.state ?? {};
  if (!clock) return;
  for (const side of [0, 1]) {
    const face = document.getElementById(`clock-${side}`);
    const isRunning = session.view.status === "playing" && turn === side;
    const left = clock.left[side] - (isRunning ? Math.max(session.now() - clock.since, 0) : 0);
    face?.classList.toggle("low", left < LOW_MS);
    if (face) setText(face, minutes(left + 999));
  }
}
