// What both tutorials share: the text, the count of steps, and the way on.
import { remember } from "../model/memory.js";
import { byId, setText } from "../page/dom.js";
import { t } from "../page/words.js";

/** Returns the function to call when the player has done what a lesson asks.
 * @template {{task: string, praise: string}} Lesson
 * @param {string} game @param {Lesson[]} lessons @param {(lesson: Lesson) => unknown} begin */
export function teach(game, lessons, begin) {
  let index = Math.min(history.state?.lesson ?? 0, lessons.length - 1);
  const show = () => {
    setText(byId("headline"), t("Step {step} of {steps}", { step: index + 1, steps: lessons.length }));
    setText(byId("detail"), lessons[index].task);
    byId("next").hidden = true;
    history.replaceState({ lesson: index }, "");
    begin(lessons[index]);
  };
  byId("next").addEventListener("click", () => {
    index++;
    show();
    byId("detail").focus();
  });
  queueMicrotask(show);
  return () => {
    const isLast = index === lessons.length - 1;
    setText(byId("detail"), lessons[index].praise);
    byId(isLast ? "finish" : "next").hidden = false;
    byId(isLast ? "finish" : "next").focus();
    if (isLast) remember(`learned.${game}`, true);
  };
}
