// The bars above and below the board: faces, names, the goal's places, and the clocks.
import { computerLevel } from "../../../../web/static/model/results.js";
import { minutes } from "../../../../web/static/model/time.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { html, render } from "../../../../web/static/page/render.js";
import { beads } from "../board/pictures.js";
import { sideName } from "../labels.js";
import { ballsToTake } from "../model/rules.js";
import { ballCount, COLOURS, movesEach, sideAhead } from "../model/squares.js";
import { LEAD_WARNING_PLIES } from "./status.js";

/** @typedef {import("../shared.js").Session} Session */

const LOW_MS = 20_000;

/** A place for each ball that a side must take, filled as it does. @param {Session} session @param {number} side */
function goal({ view: { state, options } }, side) {
  const atStart = ballCount(options.fen, 1 - side);
  const [count, most] = [
    atStart - ballCount(state.fen, 1 - side),
    Math.max(ballsToTake(options, atStart), 0),
  ];
  const label = t("Balls taken: {count} of {most}", { count: Math.min(count, most), most });
  const attributes = {
    id: `goal-${side}`,
    class: most > 4 ? "goal long" : "goal",
    role: "img",
    "aria-label": label,
  };
  return html("span", attributes, ...beads(COLOURS[1 - side].repeat(count).padEnd(most, ".")));
}

/** For a child who cannot read the words, which say the same. @param {Session} session @param {number} side */
function countdown({ view: { state, status } }, side) {
  const left = state.plies_to_win ?? Number.POSITIVE_INFINITY;
  const isNear = status === "playing" && left <= LEAD_WARNING_PLIES && sideAhead(state.fen) === side;
  return (
    isNear && html("span", { id: "countdown", "aria-hidden": "true" }, icon("crown"), `${movesEach(left)}`)
  );
}

/** @param {Session} session @param {number} nearSide @param {import("../../../../web/static/players/moods.js").Moods} moods */
export function showPlayers(session, nearSide, moods) {
  const { state, status, seats, winners } = session.view;
  for (const side of [0, 1]) {
    const bar = byId(side === nearSide ? "near" : "far");
    const isToMove = status === "playing" && state.turn === side;
    const usual = winners.includes(side)
      ? "cheer"
      : winners.length
        ? "clap"
        : isToMove && computerLevel(seats[side])
          ? "think"
          : "calm";
    bar.classList.toggle("to-move", isToMove);
    render(
      bar,
      session.figure(side, moods.moodOf(side) ?? usual),
      html("span", {
        class: `bead ${COLOURS[side]}`,
        "data-key": "own",
        "data-balls": session.outfit(side).balls,
        role: "img",
        "aria-label": sideName(side),
      }),
      html("bdi", { class: "name" }, session.name(side)),
      session.away.includes(side) && html("span", { class: "away", "data-key": "away" }, t("away")),
      moods.bubbleOf(side),
      countdown(session, side),
      goal(session, side),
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
