// What the wall and a member's page both show: the podium, and the way to a shared total.
import { namesIn } from "../model/rooms.js";
import { page, t } from "../page/i18n.js";
import { html } from "../page/render.js";
import { podium } from "../panels/podium.js";
import { personLook } from "../players/faces.js";
import { lookOf } from "./looks.js";

/** @import { RoomView } from "../types.js" */

/** @param {number} points */
export const pointsText = (points) => (points % 1 ? `${Math.floor(points) || ""}½` : `${points}`);

/** @param {Pick<RoomView, "members">} view @param {number} number */
export const memberLook = ({ members }, number) =>
  personLook(members.find(({ member }) => member === number) ?? {});

/** Where any ranking would show who is last, everyone stands together. @param {RoomView} view */
export function roomPodium(view) {
  if (isBeforeLesson(view)) return false;
  const names = namesIn(view);
  const isForAll = view.status === "over" && view.goal === null && !view.podium.length && names.size > 0;
  const blocks = (isForAll ? [[...names.keys()]] : view.podium).map((members, index) => ({
    place: isForAll ? 0 : index + 1,
    people: members.map((member) => ({ look: memberLook(view, member), name: names.get(member) ?? "" })),
  }));
  return blocks.length > 0 && podium(blocks);
}

/** @param {RoomView} view */
export function sharedTotal({ goal, total }) {
  if (goal === null) return null;
  const words =
    total < goal
      ? t("Together: {total} of {goal}", { total, goal })
      : t("We did it! {total} together", { total });
  return html("label", { class: "together" }, words, html("progress", { max: goal, value: total }));
}

/** @param {RoomView} view */
export const isBeforeLesson = ({ lesson, status, round }) => Boolean(lesson) && status === "over" && !round;

/** @param {RoomView} view */
export const titleOf = ({ lesson, game }) => lesson?.title ?? page.titles[game];

/** What the latest round is. A class has none at the start of a lesson. @param {RoomView} view */
export function termsOf(view) {
  if (view.lesson && !view.round) return "";
  const terms = view.activity === "puzzles" ? [t("Puzzles")] : lookOf(view).terms(view.options);
  return [...(view.lesson ? [page.titles[view.game]] : []), ...terms].join(" · ");
}

/** @param {RoomView} view @param {number | null} member At a wooden board. */
export const woodenName = (view, member) =>
  member === null ? t("The teacher") : (namesIn(view).get(member) ?? "—");

/** @param {RoomView} view */
export function stateInWords(view) {
  const { status, round } = view;
  if (isBeforeLesson(view)) return t("No lesson is under way.");
  if (status === "playing") return t("Round {round}", { round });
  if (status === "between") return t("Round {round} is over", { round });
  return status === "over" ? t("Well played, everyone!") : t("Waiting for the first round");
}
