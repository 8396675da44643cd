// The host's table of all members, and when asked for, their points round by round.
import { namesIn } from "../model/rooms.js";
import { pictureChoices } from "../page/choices.js";
import { byId } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { html, render } from "../page/render.js";
import { face } from "../players/faces.js";
import { isPlaying } from "./games.js";
import { memberLook, pointsText } from "./pictures.js";

/** @import { RoomView } from "../types.js" */

/** In joining order while a room runs, so that no row moves under the host's finger.
 * @param {RoomView} view @param {import("./start.js").RoomLook["sides"]} sides @param {boolean} hasPoints
 * @param {{open: (member: number) => void, setSide: (member: number, side: string) => unknown}} on */
export function showRoster(view, sides, hasPoints, on) {
  const [names, hasSides] = [namesIn(view), sides().length > 0];
  const members =
    view.status === "over" && hasPoints
      ? [...view.members].sort((one, other) => other.score - one.score)
      : view.members;
  const rows = members.map(({ member, score, side }) => {
    const name = names.get(member) ?? "";
    const cells = (view.desk?.points[member] ?? []).map((points, index) =>
      html(
        "td",
        {},
        points !== null
          ? pointsText(points)
          : index === view.round - 1 && isPlaying(view, member)
            ? "…"
            : "–",
      ),
    );
    const choice = html(
      "div",
      { class: "picks even sides", role: "radiogroup", "aria-label": t("The cards of {name}", { name }) },
      ...pictureChoices(`side-${member}`, sides(), side ?? "", (value) => on.setSide(member, value)),
    );
    const opener = html(
      "button",
      { class: "name", onclick: () => on.open(member) },
      face(memberLook(view, member)),
      html("bdi", {}, name),
      icon("pencil"),
    );
    return html(
      "tr",
      { "data-key": member },
      html(
        "th",
        { scope: "row" },
        opener,
        view.overview?.away.includes(member) && html("span", { class: "away" }, t("away")),
      ),
      hasSides && html("td", {}, choice),
      ...(hasPoints ? [html("td", { class: "total" }, pointsText(score)), ...cells] : []),
    );
  });
  const rounds = Array.from({ length: view.round }, (_, index) => `${index + 1}`);
  const heads = [
    t("Name"),
    ...(hasSides ? [t("Cards")] : []),
    ...(hasPoints ? [t("Points"), ...rounds] : []),
  ];
  render(
    byId("roll"),
    html("thead", {}, html("tr", {}, ...heads.map((words) => html("th", { scope: "col" }, words)))),
    html("tbody", {}, ...rows),
  );
}
