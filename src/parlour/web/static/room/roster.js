// The host's table of all members, and when asked for, their points round by round.
import { namesIn } from "../model/rooms.js";
import { byId } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { html, render } from "../page/render.js";
import { isPlaying } from "./games.js";
import { pointsText } from "./pictures.js";

/** @import { RoomView } from "../types.js" */

/** In joining order while a room runs, so that no row moves under the host's finger.
 * @param {RoomView} view @param {Record<string, string>} sides @param {boolean} hasPoints
 * @param {{open: (member: number) => void, setSide: (member: number, side: string) => unknown}} on */
export function showRoster(view, sides, hasPoints, on) {
  const [names, hasSides] = [namesIn(view), Object.keys(sides).length > 0];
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
      "select",
      {
        "aria-label": t("The cards of {name}", { name }),
        onchange: (/** @type {any} */ event) => on.setSide(member, event.target.value),
      },
      ...Object.entries(sides).map(([value, words]) =>
        html("option", { value, selected: value === side }, words),
      ),
    );
    const opener = html(
      "button",
      { class: "name", onclick: () => on.open(member) },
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
