// On the first screen: each game's task of the day, as one picture.
import { byId, typed } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { picture } from "../page/icons.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";

/** By game. Each game's home script adds its own. `begin` gives the address to go to.
 * @type {Record<string, () => {name: string, picture: () => Node, isDone: boolean, begin: () => unknown}>} */
export const todays = {};

export function showToday() {
  const tasks = Object.entries(todays).map(([game, task]) => ({ game, ...task() }));
  /** @param {(typeof tasks)[number]} task */
  const scene = ({ game, picture: drawn, isDone }) =>
    html(
      "span",
      { class: "scene-of-day", "data-key": game, "data-done": isDone },
      drawn(),
      isDone && picture("check"),
    );
  const names = tasks.map(({ name, isDone }) => (isDone ? `${name}: ${t("done")}` : name));
  const leaf = html("span", { class: "leaf" }, html("b", {}, t("Today")), `${new Date().getDate()}`);
  const [first, ...others] = tasks.map(scene);
  byId("today").hidden = !tasks.length;
  render(byId("today"), first, leaf, ...others, html("span", { class: "unseen" }, names.join(", ")));
  const buttons = tasks.map((task, index) => {
    const begin = () => {
      typed("daily", HTMLDialogElement).close();
      return task.begin();
    };
    const attributes = {
      id: `today-${task.game}`,
      class: "tool",
      "aria-label": names[index],
      onclick: once(begin),
    };
    return html("button", attributes, scene(task), html("span", { "data-read": true }, task.name));
  });
  render(byId("daily-tasks"), ...buttons);
}
