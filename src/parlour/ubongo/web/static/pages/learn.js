// A lesson or an exercise of the journey: a few tasks, each on a card.
import { FIRST_LESSON } from "../../../../web/static/model/lessons.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { pause } from "../../../../web/static/model/time.js";
import { demonstrate } from "../../../../web/static/page/demonstration.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { onClicks, onHint } from "../../../../web/static/page/forms.js";
import { counted, t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { announce, report } from "../../../../web/static/page/notices.js";
import { html, render } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { burst } from "../../../../web/static/page/sparks.js";
import { teach } from "../../../../web/static/panels/lessons.js";
import { outfitOf } from "../../../../web/static/players/outfit.js";
import { awardSticker } from "../../../../web/static/treasures/collection.js";
import { areaPicture } from "../board/pictures.js";
import { Stage } from "../board/stage.js";
import { beginAfter, hostOf, STEPS } from "../journey.js";
import { described, tileName } from "../labels.js";
import { hintTowards, indexOfCover, isAmong } from "../model/covers.js";
import { actOutHint, paintHint } from "../panels/hint.js";
import { Quiz } from "../panels/quiz.js";
import { SandTimer } from "../panels/sand_timer.js";
import { TREASURES } from "../treasures.js";

/** @import { Laid } from "../model/shapes.js" */
/** @import { Task } from "../types.js" */

const [SETTLING_MS, LOOK_MS] = [500, 900];
/** After each try that fails, so that nobody is stuck. */
const MORE_SAND = 1.25;

/** @param {import("../shared.js").Transport} transport */
export async function start(transport) {
  const asked = new URLSearchParams(location.search).get("lesson");
  const step = STEPS.find((each) => "lesson" in each && each.lesson === asked) ?? STEPS[0];
  const name = "lesson" in step ? step.lesson : FIRST_LESSON;
  const { tasks, spares } = await withRetries(() => transport.ask("ubongo/lesson", { name }, "GET"), report);
  const stage = new Stage(byId("stage"), (_mat, laid) => judge(laid));
  stage.seat([0]);
  const [[mat], timer] = [stage.mats, new SandTimer(byId("shelf"))];
  mat.pattern = outfitOf().tiles ?? "";
  let task = tasks[0];
  /** The covers that have been found, by their place in the task. @type {number[]} */
  let found = [];
  /** @type {Quiz | null} */
  let quiz = null;
  let [turnsMade, timeouts, firstSpare] = [0, 0, 0];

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
    lesson.pass();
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
    lesson.keep({ found });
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
    if (!leavesRoom) lesson.slip();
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
      return laid.length && judgeStart(laid[0]);
    }
    const cover = indexOfCover(task.covers, laid);
    if (cover >= 0) return task.goal === "ways" ? judgeWay(cover) : finish();
  }

  /** @param {boolean} isRight */
  function judgeAnswer(isRight) {
    if (isRight) return finish();
    lesson.slip();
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
    // In the first lesson, turning comes with the second task.
    if (name === FIRST_LESSON)
      for (const tile of stage.tiles) if (mat.asksFor(tile)) tile.turns = Number(task !== tasks[0]);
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
    // Each task starts at a spare of its own, so that two tasks seldom share a card.
    if (timeouts) task = spares[(firstSpare + timeouts - 1) % spares.length];
    function onEmpty() {
      halt();
      lesson.slip();
      play("gentle");
      say(t("The sand ran out. Here is a new card, with a little more sand."));
      lesson.keep({ timeouts: ++timeouts });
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

  /** @param {Task} next @param {{found?: number[], timeouts?: number}} kept */
  function setUp(next, kept) {
    [task, found, timeouts, turnsMade] = [next, [...(kept.found ?? [])], kept.timeouts ?? 0, 0];
    firstSpare = tasks.indexOf(next) * Math.floor(spares.length / tasks.length);
    render(stage.middle);
    quiz = task.goal === "pick" ? new Quiz(stage.middle, task, judgeAnswer) : null;
    byId("shelf").hidden = !task.seconds && task.goal !== "ways";
    if (task.goal === "ways") showWays();
    if (task.seconds) return offerRace(task.seconds);
    turnOver();
    const isUntouched = () => task === next && !stage.tiles.some((tile) => tile.mat);
    if (name === FIRST_LESSON && task.out) setTimeout(() => isUntouched() && hint(), SETTLING_MS);
  }

  stage.isOut = (tile) => task.out?.includes(tile.id) ?? true;
  stage.onTurn = () => task.goal === "turn" && ++turnsMade === 4 && finish();
  const lesson = teach(TREASURES, tasks, setUp, { lesson: name, teacher: hostOf(step) });
  onHint(() => {
    if (!quiz && !mat.isActive) return;
    lesson.slip();
    hint();
  });
  onClicks({ finish: () => beginAfter(transport, step) });
}
