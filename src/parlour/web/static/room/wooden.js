// The results of the wooden boards, which the host taps in.
import { namesIn } from "../model/rooms.js";
import { pictureChoices } from "../page/choices.js";
import { byId, setText } from "../page/dom.js";
import { listed, t } from "../page/i18n.js";
import { picture } from "../page/icons.js";
import { html, render } from "../page/render.js";
import { face, iconFace } from "../players/faces.js";
import { memberLook, pointsText, woodenName } from "./pictures.js";

/** @import { BoardView, RoomView } from "../types.js" */

/** Each value is the first seat's points. @param {RoomView} view @param {BoardView} board */
function resultsFor(view, { members }) {
  const possible = view.desk?.possible ?? [];
  if (members.length === 1)
    return possible.map((points) => ({ value: `${points}`, label: pointsText(points) }));
  const [first, second] = members.map((member, seat) => ({
    value: `${1 - seat}`,
    label: woodenName(view, member),
    picture: member === null ? iconFace("person") : face(memberLook(view, member)),
  }));
  return [first, { value: "0.5", label: t("Draw"), picture: picture("draw") }, second];
}

/** Results that the next round, or the lesson's end, would leave behind. @param {RoomView} view
 * @param {(member: number) => unknown} open */
export function showUnscored(view, open) {
  const names = namesIn(view);
  const unscored = (view.desk?.unscored ?? []).filter(([member]) => names.has(member));
  const buttons = unscored
    .filter(([, round]) => round < view.round)
    .map(([member, round]) =>
      html(
        "button",
        { "data-key": `${member} ${round}`, onclick: () => open(member) },
        `${t("Round {round}", { round })}: ${t("No result yet for {names}.", { names: `${names.get(member)}` })}`,
      ),
    );
  render(byId("unscored"), ...buttons);
  const all = [...new Set(unscored.flatMap(([member]) => names.get(member) ?? []))];
  setText(byId("left-unscored"), all.length ? t("No result yet for {names}.", { names: listed(all) }) : "");
}

/** @param {RoomView} view @param {(member: number, points: number) => unknown} give */
export function showWooden(view, give) {
  const boards = view.overview?.boards.filter(({ wooden }) => wooden) ?? [];
  const fields = boards.map((board) => {
    const seat = board.members.findIndex((each) => each !== null && namesIn(view).has(each));
    const table = t("Table {number}", { number: board.wooden ?? 0 });
    const asked =
      board.members.length === 1
        ? t("Cards that {name} finished", { name: woodenName(view, board.members[0]) })
        : t("Who won?");
    const onChoose = (/** @type {string} */ value) =>
      give(Number(board.members[seat]), seat ? 1 - Number(value) : Number(value));
    return html(
      "fieldset",
      { class: "choice", "data-key": `${view.round} ${board.table}` },
      html("legend", {}, `${table} · ${asked}`),
      ...pictureChoices(board.table, resultsFor(view, board), `${board.points?.[0]}`, onChoose),
    );
  });
  byId("wooden").hidden = !boards.length || (view.status === "over" && boards.every(({ points }) => points));
  render(byId("wooden-results"), ...fields);
}
