// What all lessons share: the text, the count of steps, the stars, and the way on.

import { recordLesson } from "../model/lessons.js";
import { mine } from "../model/player_data.js";
import { stopDemonstrating } from "../page/demonstration.js";
import { byId, setText } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { html, render } from "../page/render.js";
import { play } from "../page/sound.js";
import { burst, confetti } from "../page/sparks.js";
import { computerLook } from "../players/faces.js";
import { showNews } from "../treasures/news.js";
import { starsOnJourney } from "./finale.js";
import { showGuide } from "./guide.js";

/** Call `pass` when the player has done what a task asks, and `slip` for anything else, or a hint.
 * What is given to `keep` comes back to `begin` if the task is taken up again.
 * @template {{task: string, praise: string}} Task
 * @param {import("../treasures/collection.js").Collection} treasures @param {Task[]} tasks
 * @param {(task: Task, kept: object) => unknown} begin @param {{lesson: string, teacher: number}} which A teacher is a level. */
export function teach(treasures, tasks, begin, { lesson, teacher }) {
  const { game } = treasures;
  const look = computerLook(game, teacher);
  // A try lasts until the lesson is finished, through any reload or visit elsewhere.
  const draft = `lesson ${game}.${lesson}`;
  let index = Math.min(mine().draft(draft)?.index ?? 0, tasks.length - 1);
  let slips = mine().draft(draft)?.slips ?? 0;
  let kept = mine().draft(draft)?.kept ?? {};
  /** @param {number} done */
  function showDots(done) {
    const dots = tasks.map((_, each) => html("i", { class: each < done ? "done" : each === index && "now" }));
    render(byId("dots"), ...dots);
  }
  function show() {
    setText(byId("headline"), t("Step {step} of {steps}", { step: index + 1, steps: tasks.length }));
    setText(byId("detail"), tasks[index].task);
    byId("next").hidden = true;
    byId("hint").hidden = false;
    showDots(index);
    showGuide(look);
    begin(tasks[index], kept);
  }
  byId("next").addEventListener("click", () => {
    [index, kept] = [index + 1, {}];
    show();
    byId("detail").focus();
  });
  queueMicrotask(show);
  return {
    /** @param {object} progress */
    keep(progress) {
      kept = progress;
      mine().saveDraft(draft, { index, slips, kept });
    },
    slip() {
      mine().saveDraft(draft, { index, slips: ++slips, kept });
      showGuide(look, "think");
    },
    pass() {
      const isLast = index === tasks.length - 1;
      const button = byId(isLast ? "finish" : "next");
      stopDemonstrating();
      setText(byId("detail"), tasks[index].praise);
      showDots(index + 1);
      showGuide(look, "cheer");
      byId("hint").hidden = true;
      button.hidden = false;
      button.focus();
      burst(byId("dots").children[index]);
      mine().saveDraft(draft, isLast ? undefined : { index: index + 1, slips });
      if (!isLast) return;
      render(byId("reward"), starsOnJourney(game, recordLesson(game, lesson, slips)));
      play("star");
      confetti();
      showNews(treasures);
    },
  };
}
