// What the host can do about single games: those that wait for someone, and results to correct.
import { namesIn } from "../model/rooms.js";
import { pictureChoices } from "../page/choices.js";
import { byId } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { pointsText } from "./pictures.js";

/** @import { RoomView } from "../types.js" */

/** @param {RoomView} view @param {number} member */
export const isPlaying = ({ overview }, member) =>
  Boolean(
    overview?.boards.some(({ members, points, wooden }) => !points && !wooden && members.includes(member)),
  );

/** @param {RoomView} view @param {{move: (member: number) => unknown, end: (member: number) => unknown}} on */
export function showHeldUp(view, on) {
  const names = namesIn(view);
  const away = (view.overview?.away ?? []).filter((member) => names.has(member) && isPlaying(view, member));
  const items = away.map((member) =>
    html(
      "li",
      { "data-key": member },
      html("p", {}, t("{name} is away in the middle of a game.", { name: names.get(member) ?? "" })),
      html("button", { onclick: once(() => on.move(member)) }, icon("link"), t("Move to another device")),
      html("button", { onclick: once(() => on.end(member)) }, icon("flag"), t("End this game now")),
    ),
  );
  render(byId("held-up"), ...items);
}

/** @param {RoomView} view @param {number} member @param {(round: number, points: number) => unknown} correct */
export function showResults({ desk }, member, correct) {
  const choicesIn = (/** @type {number} */ index) =>
    (desk?.earlier[index] ?? desk?.possible ?? []).map((points) => ({
      value: `${points}`,
      label: pointsText(points),
    }));
  const fields = (desk?.points[member] ?? []).map(
    (points, index) =>
      (points !== null || desk?.unscored.some((each) => `${each}` === `${member},${index + 1}`)) &&
      html(
        "fieldset",
        { class: "choice", "data-key": `${member} ${index}` },
        html("legend", {}, t("Round {round}", { round: index + 1 })),
        ...pictureChoices(`round-${index}`, choicesIn(index), `${points}`, (value) =>
          correct(index + 1, Number(value)),
        ),
      ),
  );
  render(byId("member-results"), ...fields);
  byId("correcting").hidden = !fields.some(Boolean);
}
