// One task on a card at a time: for a lesson, an exercise, or a class.
import { pause } from "../../../../web/static/model/time.js";
import { demonstrate } from "../../../../web/static/page/demonstration.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { counted, t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { announce } from "../../../../web/static/page/notices.js";
import { html, render } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { burst } from "../../../../web/static/page/sparks.js";
import { outfitOf } from "../../../../web/static/players/outfit.js";
import { awardSticker } from "../../../../web/static/treasures/collection.js";
import { areaPicture } from "../board/pictures.js";
import { Stage } from "../board/stage.js";
import { described, tileName } from "../labels.js";
import { hintTowards, indexOfCover, isAmong, placementKey } from "../model/covers.js";
import { actOutHint, paintHint } from "./hint.js";
import { Quiz } from "./quiz.js";
import { SandTimer } from "./sand_timer.js";

/** @import { Laid } from "../model/shapes.js" */
/** @import { Task } from "../types.js" */
/** `found` and `timeouts` are what was given to `keep`. With `turns`, the card's tiles lie so, and a hand shows the way.
 * @typedef {{found?: number[], timeouts?: number, spares?: Task[], turns?: number}} Setting */

const [SETTLING_MS, LOOK_MS] = [500, 900];
/** After each try that fails, so that nobody is stuck. */
const MORE_SAND = 1.25;

/** With `answer`, nothing is judged: the player's first answer goes there.
 * @param {{pass: () => unknown, slip: () => unknown, keep: (progress: Setting) => unknown,
 *   answer?: (answer: string) => unknown}} on */
export function taskPlayer(on) {
  const stage = new Stage(byId("stage"), (_mat, laid) => judge(laid));
  stage.seat([0]);
  const [[mat], timer] = [stage.mats, new SandTimer(byId("shelf"))];
  mat.pattern = outfitOf().tiles ?? "";
  /** @type {Task} */
  let task;
  /** @type {Setting} */
  let setting = {};
  /** The covers that have been found, by their place in the task. @type {number[]} */
  let found = [];
  /** @type {Quiz | null} */
  let quiz = null;
  let [turnsMade, timeouts] = [0, 0];

  /** @param {string} words */
  const say = (words) => setText(byId("detail"), words);

  function halt() {
    mat.isActive = false;
    stage.drag.cancelAll();
    timer.stop();
    stage.paint();
  }

  function finish() {
    halt();
    const isCovered = ["cover", "ways"].includes(task.goal);
    play(isCovered ? "call" : "card");
    if (isCovered) awardSticker("ubongo", "card");
    burst(mat.cardElement, { count: 12, reach: 140 });
    on.pass();
  }

  /** After a moment in which to look at them, the tiles go back. */
  async function clearCard() {
    const cleared = task;
    halt();
    await pause(LOOK_MS);
    if (task !== cleared) return;
    stage.clearMats();
    mat.isActive = true;
    stage.paint();
  }

  function showWays() {
    const ways = task.covers.map((_, index) => {
      const cover = task.covers[found[index]];
      return html(
        "span",
        { class: cover ? "way answer found" : "way answer" },
        areaPicture(task.card.area, cover),
      );
    });
    const label = t("Ways found: {found} of {ways}", { found: found.length, ways: ways.length });
    render(byId("shelf"), html("span", { class: "ways", role: "img", "aria-label": label }, ...ways));
  }

  /** @param {number} cover */
  function judgeWay(cover) {
    const isNew = !found.includes(cover);
    if (isNew) found.push(cover);
    on.keep({ found });
    showWays();
    const left = task.covers.length - found.length;
    if (!left) return finish();
    play(isNew ? "card" : "wrong");
    say(
      isNew
        ? counted("Yes! There is {count} more way.", "Yes! There are {count} more ways.", left)
        : t("You have that way already. Look for another."),
    );
    clearCard();
  }

  /** @param {Laid} first */
  function judgeStart(first) {
    if (isAmong(task.starts, first)) return finish();
    // A tile that lies right, but was not asked for, is no slip.
    const leavesRoom = isAmong(task.covers.flat(), first);
    if (!leavesRoom) on.slip();
    play("wrong");
    say(leavesRoom ? (task.tip ?? "") : t("It fits, but then the other tiles have no room. Try again."));
    clearCard();
  }

  /** @param {Laid[]} laid */
  function judge(laid) {
    if (!mat.isActive) return;
    paintHint(stage, null, 0);
    if (task.goal === "start") {
      mat.hint(task.marked);
      return laid.length && (on.answer ? on.answer(placementKey(laid[0])) : judgeStart(laid[0]));
    }
    const cover = indexOfCover(task.covers, laid);
    if (cover >= 0 && on.answer) return on.answer(`${cover}`);
    if (cover >= 0) return task.goal === "ways" ? judgeWay(cover) : finish();
  }

  /** @param {string} choice */
  function judgeAnswer(choice) {
    if (task.choices[Number(choice)].is_right) return finish();
    on.slip();
    play("wrong");
    say(task.tip ?? "");
  }

  function hint() {
    if (task.tip) say(task.tip);
    if (quiz) return quiz.hint();
    if (task.goal === "turn") return demonstrate(stage.tiles.find((tile) => stage.isOut(tile))?.element);
    const aims =
      task.goal === "start"
        ? task.starts.map((tile) => [tile])
        : task.covers.filter((_, index) => !found.includes(index));
    const next = hintTowards(aims, stage.laidOn(mat));
    if (!next) return;
    paintHint(stage, next, 1);
    actOutHint(stage, next);
    const [colour, letter] = next.tile.split("-");
    announce(`${tileName(colour, letter)}: ${described(next.cells)}`);
  }

  function turnOver() {
    mat.show(task.card);
    stage.scatter();
    for (const tile of stage.tiles) if (mat.asksFor(tile)) tile.turns = setting.turns ?? tile.turns;
    mat.isActive = !quiz;
    stage.restore(mat, task.laid);
    paintHint(stage, null, 0);
    mat.hint(task.marked);
    stage.paint();
    announce(mat.description());
    if (task.marked.length) announce(t("The dotted square: {place}", { place: described(task.marked) }));
  }

  /** The card lies face down until the player is ready. @param {number} seconds At the first try. */
  function offerRace(seconds) {
    const given = Math.round(seconds * MORE_SAND ** timeouts);
    if (timeouts) task = setting.spares?.[(timeouts - 1) % setting.spares.length] ?? task;
    function onEmpty() {
      halt();
      on.slip();
      play("gentle");
      say(t("The sand ran out. Here is a new card, with a little more sand."));
      on.keep({ timeouts: ++timeouts });
      offerRace(seconds);
    }
    function onclick() {
      render(stage.overlay);
      say(task.task);
      byId("hint").hidden = false;
      play("draw");
      turnOver();
      timer.start(given, onEmpty);
    }
    mat.show({ colour: task.card.colour });
    stage.scatter();
    paintHint(stage, null, 0);
    timer.show(given, given);
    byId("hint").hidden = true;
    render(
      stage.overlay,
      html("button", { id: "turn-over", class: "call", onclick }, icon("play"), t("Start")),
    );
  }

  /** @param {Task} next @param {Setting} given */
  function setUp(next, given = {}) {
    [task, setting, found, timeouts, turnsMade] = [
      next,
      given,
      [...(given.found ?? [])],
      given.timeouts ?? 0,
      0,
    ];
    render(stage.middle);
    quiz =
      task.goal === "pick"
        ? new Quiz(stage.middle, task, on.answer ?? judgeAnswer, Boolean(on.answer))
        : null;
    byId("shelf").hidden = !task.seconds && (task.goal !== "ways" || Boolean(on.answer));
    if (task.goal === "ways") showWays();
    if (task.seconds) return offerRace(task.seconds);
    turnOver();
    const isUntouched = () => task === next && !stage.tiles.some((tile) => tile.mat);
    if (setting.turns !== undefined && task.out) setTimeout(() => isUntouched() && hint(), SETTLING_MS);
  }

  stage.isOut = (tile) => task.out?.includes(tile.id) ?? true;
  stage.onTurn = () =>
    task.goal === "turn" && ++turnsMade === 4 && (on.answer ? on.answer("never") : finish());
  return {
    setUp,
    hint() {
      if (!quiz && !mat.isActive) return;
      on.slip();
      hint();
    },
    /** Lays a cover, or ends a choice. @param {Laid[]} [cover] */
    close(cover) {
      quiz?.close();
      if (cover) stage.clearMats();
      if (cover) stage.restore(mat, cover);
      paintHint(stage, null, 0);
      halt();
    },
  };
}
