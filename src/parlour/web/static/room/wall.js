// The page for a projector. It shows no ranking until the podium, and never who is last.
import { columnsFor, namesIn, singlesOut, tokenFor } from "../model/rooms.js";
import { byId, setText, setVariables } from "../page/dom.js";
import { counted, listed, page, t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { report } from "../page/notices.js";
import { qrPicture } from "../page/qr_code.js";
import { html, render } from "../page/render.js";
import { confetti } from "../page/sparks.js";
import { computerFace, face } from "../players/faces.js";
import { computerNameBeside } from "../players/names.js";
import { memberLook, roomPodium, sharedTotal, stateInWords } from "./pictures.js";
import { connectToRoom, findToken, showFatalError } from "./session.js";

/** @import { BoardView, RoomView } from "../types.js" */
/** @import { RoomLook } from "./start.js" */

const NAME_SHAPE = 4.4;
const MAX_NAMED_AWAY = 12;

/** @param {RoomView} view @param {BoardView} board @param {RoomLook} look @param {Map<number, string>} names */
function card(view, { table, members, level, points, glimpse }, look, names) {
  const rows = members.map((member, seat) => {
    const name =
      member === null
        ? computerNameBeside(view.game, level ?? 1, [...names.values()])
        : (names.get(member) ?? "—");
    const sign =
      (points?.[seat] ?? 0) >= 1 ? icon(members.length > 1 ? "crown" : "check") : points?.[seat] && "½";
    return html(
      "p",
      { class: `seat-${seat}`, "data-away": member !== null && view.overview?.away.includes(member) },
      member === null ? computerFace(view.game, level ?? 1) : face(memberLook(view, member)),
      html("bdi", {}, name),
      html("span", { class: "won" }, sign || ""),
      glimpse !== null && look.marks(glimpse, seat),
    );
  });
  const state = points ? (points.some(Boolean) ? "scored" : "over") : "playing";
  return html(
    "li",
    { "data-key": table, class: `live ${state}` },
    html("div", {}, glimpse !== null && look.picture(glimpse)),
    ...rows,
  );
}

/** A long name gets smaller letters, and then more lines, since its end may be all that tells it apart.
 * @param {HTMLElement} crowd */
function fitNames(crowd) {
  const shares = [...crowd.querySelectorAll("bdi")].map((name) => ({
    name,
    share: name.clientWidth / name.scrollWidth,
  }));
  for (const { name, share } of shares.filter((each) => each.share < 1)) {
    name.classList.add("long");
    setVariables(name, { fit: Math.max(0.95 * share, 0.8 * Math.sqrt(share)) });
  }
}

/** @param {RoomView} view @param {RoomLook} look */
function showCrowd(view, look) {
  const [crowd, names] = [byId("crowd"), namesIn(view)];
  const boards = view.overview?.boards ?? [];
  const showsBoards = boards.length > 0 && !singlesOut(view.status, boards);
  const chips = () =>
    [...names].map(([member, name]) =>
      html(
        "li",
        { "data-key": member, class: "chip", "data-away": view.overview?.away.includes(member) },
        face(memberLook(view, member)),
        html("bdi", {}, name),
      ),
    );
  const items = showsBoards ? boards.map((board) => card(view, board, look, names)) : chips();
  const count = Math.max(items.length, showsBoards ? 2 : 18);
  const shape = showsBoards ? look.shape : NAME_SHAPE;
  const columns = columnsFor(count, crowd.clientWidth / crowd.clientHeight, shape);
  setVariables(crowd, { across: columns, down: Math.ceil(count / columns), shape });
  render(crowd, ...items);
  fitNames(crowd);
}

/** @param {RoomView} view */
function news(view) {
  const names = namesIn(view);
  const away = (view.overview?.away ?? []).flatMap((member) => names.get(member) ?? []);
  const boards = view.overview?.boards ?? [];
  const scored = boards.filter(({ points }) => points?.some(Boolean)).length;
  return [
    counted("{count} player", "{count} players", names.size),
    boards[0]?.members.length === 1 && t("Finished in time: {count}", { count: scored }),
    away.length > 0 &&
      t("Away: {names}", { names: away.length > MAX_NAMED_AWAY ? away.length : listed(away) }),
  ].filter(Boolean);
}

/** @param {import("../transport/transport.js").Rooms} rooms @param {RoomLook} look
 * @param {(text: string) => Promise<string[]>} codeFor */
export function start(rooms, look, codeFor) {
  const token = findToken("wall") || tokenFor(page.code, "host");
  if (!token) return showFatalError(t("Open the wall from the host’s page."));
  codeFor(page.invitation).then(
    (rows) => render(byId("invitation-code"), qrPicture(rows, t("The invitation as a QR code"))),
    report,
  );
  let wasCheering = false;

  /** @param {RoomView} view */
  function show(view) {
    byId("inside").hidden = false;
    byId("inside").dataset.status = view.status;
    setText(byId("headline"), stateInWords(view));
    setText(byId("detail"), view.status === "over" ? "" : news(view).join(" · "));
    setText(byId("terms"), look.terms(view.options).join(" · "));
    byId("is-locked").hidden = !view.locked;
    render(byId("results"), sharedTotal(view), roomPodium(view));
    if (view.status !== "over") showCrowd(view, look);
    const isCheering = view.goal === null ? view.status === "over" : view.total >= view.goal;
    if (isCheering && !wasCheering) confetti();
    wasCheering = isCheering;
  }

  const connection = connectToRoom(rooms, "wall", token, show, showFatalError);
  addEventListener("resize", () => connection.view && !connection.end && show(connection.view));
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () => byId("main").requestFullscreen());
}
