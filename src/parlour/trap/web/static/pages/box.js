// The companion for the wooden board. A record and a game against the computer are played at an ordinary table.
import { profileOf } from "../../../../web/static/model/box_results.js";
import { randomId } from "../../../../web/static/model/ids.js";
import { device } from "../../../../web/static/model/player_data.js";
import { pictureChoices } from "../../../../web/static/page/choices.js";
import { byId, onEachVisit } from "../../../../web/static/page/dom.js";
import { onClicks, valueIn } from "../../../../web/static/page/forms.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { render } from "../../../../web/static/page/render.js";
import { canKeepAwake, keepAwake } from "../../../../web/static/page/wake_lock.js";
import { offerSitters } from "../../../../web/static/panels/sitters.js";
import { computerFace } from "../../../../web/static/players/faces.js";
import { openTable } from "../../../../web/static/players/seats.js";
import { sideName } from "../labels.js";
import { newClock } from "../model/clock.js";
import { goalId, PRINTED_RULES, rulesFor, SHORT_GAME, WHOLE_GAME } from "../model/rules.js";
import { START } from "../model/squares.js";
import { chosenLevel, levelOf } from "../opponent.js";
import { boxClock } from "../panels/box_clock.js";
import { offerDispute } from "../panels/dispute.js";
import { showGoals } from "../panels/goals.js";

/** @import { Sitter } from "../../../../web/static/model/box_results.js" */

const DRAFT = "trap box";

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  /** @returns {import("../panels/box_clock.js").ClockGame | undefined} */
  const read = () => device.draft(DRAFT);
  const write = (/** @type {unknown} */ game) => device.saveDraft(DRAFT, game);
  const clock = boxClock({ read, write });
  const openDispute = offerDispute(transport);
  const seated = offerSitters(2, sideName, () => {}, read()?.sitters);
  const chosen = {
    level: `${levelOf(chosenLevel())}`,
    goal: device.getSetting("trap-box-goal", goalId(PRINTED_RULES)),
  };

  /** The printed game has no draw by rule, so a record of it must not stop at one. */
  const rules = () => rulesFor(chosen.goal, chosen.goal === goalId(PRINTED_RULES));

  /** Empty seats go to guests. @returns {Sitter[]} */
  const bothSides = () =>
    [0, 1].map((side) => seated()[side] ?? { name: seated()[0]?.slot ? t("Guest") : sideName(side) });

  /** @param {string[]} seats @param {Sitter[]} sitters */
  function openWooden(seats, sitters) {
    const people = sitters.map((sitter) => ({ name: sitter.name, profile: profileOf(sitter) }));
    return openTable(transport, { game: "trap", seats, options: rules() }, people, { isWooden: true });
  }

  /** @param {Sitter[] | undefined} sitters */
  function startClock(sitters) {
    const [minutes, increment] = valueIn("trap-box-clock").split("+").map(Number);
    const options = { ...rules(), fen: START, odds: null, clock: { seconds: 60 * minutes, increment } };
    write(sitters && { id: `box-${randomId()}`, sitters, options, clock: newClock(60 * minutes, increment) });
    show();
  }

  function show() {
    byId("setup").hidden = Boolean(read());
    byId("lying").hidden = !read();
    const levels = page.casts.trap.map((label, index) => ({
      value: `${index + 1}`,
      label,
      picture: computerFace("trap", index + 1),
    }));
    const onLevel = (/** @type {string} */ level) => Object.assign(chosen, { level });
    const onGoal = (/** @type {string} */ goal) => {
      chosen.goal = goal;
      device.setSetting("trap-box-goal", goal);
    };
    render(byId("levels"), ...pictureChoices("level", levels, chosen.level, onLevel));
    showGoals(byId("goals"), chosen.goal, onGoal, [PRINTED_RULES, WHOLE_GAME, SHORT_GAME]);
    clock.show();
  }

  onClicks({
    "start-clock": () => startClock(bothSides()),
    again: () => startClock(read()?.sitters.slice().reverse()),
    "other-players": () => startClock(undefined),
    "drop-clock": () => startClock(undefined),
    "start-record": () => openWooden(["human", "human"], bothSides()),
    "start-computer": () => openWooden(["human", `computer:${chosen.level}`], bothSides().slice(0, 1)),
    "to-dispute": openDispute,
    "dispute-too": () => {
      clock.pause();
      openDispute();
    },
  });
  byId("may-sleep").hidden = canKeepAwake;
  keepAwake();
  onEachVisit(show);
}
