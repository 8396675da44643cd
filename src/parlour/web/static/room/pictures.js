// What the wall and a member's page both show: the podium, and the way to a shared total.
import { namesIn } from "../model/rooms.js";
import { setVariables } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { html } from "../page/render.js";
import { personFace } from "../players/faces.js";

/** @import { RoomView } from "../types.js" */

/** @param {number} points */
export const pointsText = (points) => (points % 1 ? `${Math.floor(points) || ""}½` : `${points}`);

/** @param {Pick<RoomView, "members">} view @param {number} number @param {import("../players/faces.js").Mood} [mood] */
export const memberFace = ({ members }, number, mood) =>
  personFace(members.find(({ member }) => member === number)?.animal, mood);

/** Where any ranking would show who is last, everyone stands together. @param {RoomView} view */
export function podium(view) {
  const names = namesIn(view);
  const isForAll = view.status === "over" && view.goal === null && !view.podium.length && names.size > 0;
  const groups = isForAll ? [[...names.keys()]] : view.podium;
  const steps = groups.map((members, index) =>
    html(
      "li",
      { class: `step-${index + 1}`, "data-crowded": members.length > 3 },
      html(
        "p",
        {},
        index === 0 && !isForAll && icon("crown"),
        ...members.map((member) =>
          html(
            "span",
            { class: "member" },
            memberFace(view, member, "cheer"),
            html("bdi", {}, names.get(member)),
          ),
        ),
      ),
      html("b", {}, isForAll ? "★" : `${index + 1}`),
    ),
  );
  const picture = html("ol", { class: "steps", "aria-label": t("The podium") }, ...steps);
  // A whole class may share a step.
  const most = Math.max(...groups.map((members) => members.length), 1);
  setVariables(picture, { "room-for-names": Math.min(2.6 / Math.sqrt(most), 0.8) });
  return steps.length > 0 && picture;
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
export function stateInWords({ status, round }) {
  if (status === "playing") return t("Round {round}", { round });
  if (status === "between") return t("Round {round} is over", { round });
  return status === "over" ? t("Well played, everyone!") : t("Waiting for the first round");
}
