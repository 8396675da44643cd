// The clock between two players at the wooden board, and their result.
import { recordBoxResult } from "../../../../web/static/model/box_results.js";
import { minutes } from "../../../../web/static/model/time.js";
import { callOut } from "../../../../web/static/page/calling.js";
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { picture } from "../../../../web/static/page/icons.js";
import { html, render } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { celebrate } from "../../../../web/static/panels/finale.js";
import { podium } from "../../../../web/static/panels/podium.js";
import { sitterLook } from "../../../../web/static/panels/sitters.js";
import { face } from "../../../../web/static/players/faces.js";
import { beads } from "../board/pictures.js";
import { fallen, paused, pressed, timesLeft, undone } from "../model/clock.js";
import { COLOURS } from "../model/squares.js";

/** @typedef {{id: string, sitters: import("../../../../web/static/model/box_results.js").Sitter[], options: object,
 *   clock: import("../model/clock.js").Clock, winners?: number[]}} ClockGame */

const [TICK_MS, LOW_MS] = [100, 20_000];

/** @param {ClockGame} game @param {number[]} winners */
const finale = ({ sitters }, winners) =>
  podium(
    (winners[0] ? [1, 0] : [0, 1]).map((seat) => ({
      place: winners.length ? 2 - Number(winners.includes(seat)) : 0,
      people: [{ look: sitterLook(sitters[seat]), name: sitters[seat].name }],
    })),
  );

/** @param {ClockGame} game */
function headline({ sitters, clock, winners }) {
  const loser = fallen(clock, Date.now());
  if (winners) return winners.length ? t("{name} wins!", sitters[winners[0]]) : t("It’s a draw.");
  if (loser >= 0) return t("Time ran out for {name}.", sitters[loser]);
  const turn = t("{name} to move", sitters[clock.turn]);
  return clock.since === null ? `${turn}. ${t("The clock is stopped. Tap either side to start it.")}` : turn;
}

/** @param {{read: () => ClockGame | undefined, write: (game: ClockGame) => unknown}} kept */
export function boxClock(kept) {
  const asking = typed("result", HTMLDialogElement);
  let wasRunning = false;

  /** @param {(game: ClockGame) => Partial<ClockGame>} change */
  function update(change) {
    const game = kept.read();
    if (!game) return;
    const next = { ...game, ...change(game) };
    kept.write(next);
    recordBoxResult(
      next,
      next.winners ? { game: "trap", winners: next.winners, options: next.options } : null,
    );
    show();
  }

  const pause = () => update(({ clock }) => ({ clock: paused(clock, Date.now()) }));

  /** @param {number} side */
  function press(side) {
    update(({ clock }) => {
      const next = pressed(clock, side, Date.now());
      if (next !== clock) play("snap");
      return { clock: next };
    });
  }

  /** @param {ClockGame} game @param {number} side */
  function sideButton({ sitters, clock }, side) {
    const left = timesLeft(clock, Date.now())[side];
    const attributes = {
      id: `press-${side}`,
      class: clock.since !== null && clock.turn === side && "lit",
      "data-low": left < LOW_MS,
      onpointerdown: () => press(side),
      // From a keyboard or a screen reader.
      onclick: (/** @type {MouseEvent} */ { isTrusted, detail }) => isTrusted && !detail && press(side),
    };
    const who = html(
      "span",
      { class: "who" },
      face(sitterLook(sitters[side])),
      ...beads(COLOURS[side]),
      html("bdi", {}, sitters[side].name),
    );
    return html(
      "button",
      attributes,
      html("span", {}, html("b", { role: "timer" }, minutes(left + 999)), who),
    );
  }

  function show() {
    const game = kept.read();
    if (!game) return;
    const { clock, winners } = game;
    const isRunning = clock.since !== null && fallen(clock, Date.now()) < 0;
    if (wasRunning && !isRunning && clock.since !== null) {
      play("gentle");
      callOut(headline(game));
    }
    wasRunning = isRunning;
    for (const [side, end] of ["near-end", "far-end"].entries()) render(byId(end), sideButton(game, side));
    setText(byId("headline"), headline(game));
    render(byId("ending"), winners && finale(game, winners));
    byId("again").hidden = byId("other-players").hidden = !winners;
    for (const id of ["pause", "game-over", "dispute-too"]) byId(id).hidden = Boolean(winners);
    typed("pause", HTMLButtonElement).disabled = !isRunning;
    typed("undo", HTMLButtonElement).disabled = !winners && !clock.before?.length;
  }

  function askWhoWon() {
    pause();
    /** @param {number[]} winners @param {Node} shown @param {string} label */
    function answer(winners, shown, label) {
      const onclick = () => {
        asking.close();
        update(() => ({ winners }));
        celebrate(true);
      };
      return html(
        "button",
        { class: "tool", "data-key": `${winners}`, onclick },
        shown,
        html("bdi", {}, label),
      );
    }
    const [light, dark] = (kept.read()?.sitters ?? []).map((sitter, seat) =>
      answer([seat], face(sitterLook(sitter)), sitter.name),
    );
    render(byId("winners"), light, answer([], picture("draw"), t("Draw")), dark);
    asking.showModal();
  }

  onClicks({ pause, "game-over": askWhoWon });
  byId("undo").addEventListener("click", () =>
    update(({ clock, winners }) => (winners ? { winners: undefined } : { clock: undone(clock) })),
  );
  setInterval(() => wasRunning && show(), TICK_MS);
  return { show, pause };
}
