// The host's table of all members, and when asked for, their points round by round.
import { namesIn } from "../model/rooms.js";
import { pictureChoices } from "../page/choices.js";
import { byId } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { face } from "../players/faces.js";
import { isPlaying } from "./games.js";
import { memberLook, pointsText } from "./pictures.js";

/** @import { RoomView } from "../types.js" */
/** @typedef {{open: (member: number) => void, setSide: (member: number, side: string) => unknown,
 *   mark: (member: number, isHere: boolean) => unknown, undoClaim: (member: number) => unknown}} Actions */

/** Whether they are here, and how. @param {RoomView} view @param {number} member @param {Actions} on */
function presence(view, member, on) {
  const { is_in, has_no_device, has_claimed } = view.desk?.pupils[member] ?? {};
  const [name, isAway] = [namesIn(view).get(member) ?? "", view.overview?.away.includes(member)];
  if (view.status === "over") return [];
  const undoing = {
    "data-key": "undo",
    "aria-label": t("Undo: that is not {name}", { name }),
    onclick: once(() => on.undoClaim(member)),
  };
  const undo = has_claimed && html("button", undoing, icon("undo"), html("span", {}, t("Undo")));
  if (is_in && !has_no_device && !isAway)
    return [
      view.lesson &&
        html(
          "span",
          { class: "here" },
          icon("check"),
          html("span", {}, has_claimed ? t("Tapped this name") : t("Here")),
        ),
      undo,
    ];
  const box = {
    type: "checkbox",
    checked: Boolean(has_no_device),
    "aria-label": `${name}: ${t("Here, with no device")}`,
    onchange: () => on.mark(member, !has_no_device),
  };
  return [html("label", { class: "tick" }, html("input", box), t("Here, with no device")), undo];
}

/** In joining order while a room runs, so that no row moves under the host's finger.
 * @param {RoomView} view @param {import("./looks.js").RoomLook["sides"]} sides @param {boolean} hasPoints
 * @param {Actions} on */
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
      ...pictureChoices(`side-${member}`, sides(), side ?? sides()[0]?.value, (value) =>
        on.setSide(member, value),
      ),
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
        html("span", { class: "presence", "data-key": "presence" }, ...presence(view, member, on)),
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
