// The page for a projector. It shows no ranking until the podium, and never who is last.

import { withRetries } from "../model/retry.js";
import { columnsFor, namesIn, singlesOut, tokenFor } from "../model/rooms.js";
import { byId, setText, setVariables } from "../page/dom.js";
import { counted, listed, page, t } from "../page/i18n.js";
import { icon, picture } from "../page/icons.js";
import { report } from "../page/notices.js";
import { qrPicture } from "../page/qr_code.js";
import { html, render } from "../page/render.js";
import { confetti } from "../page/sparks.js";
import { computerFace, face } from "../players/faces.js";
import { computerNameBeside } from "../players/names.js";
import { lookOf } from "./looks.js";
import {
  isBeforeLesson,
  memberLook,
  roomPodium,
  sharedTotal,
  stateInWords,
  termsOf,
  titleOf,
  woodenName,
} from "./pictures.js";
import { planOf } from "./plans.js";
import { connectToRoom, findToken, showFatalError } from "./session.js";
import { showQuestion } from "./wall_question.js";

/** @import { BoardView, RoomView } from "../types.js" */

const NAME_SHAPE = 4.4;
const MAX_NAMED_AWAY = 12;

/** Those who share a real box are on one card. @param {RoomView} view @param {BoardView[]} boards */
function woodenCard(view, boards) {
  const rows = boards.flatMap(({ members }) =>
    members.map((member, seat) =>
      html(
        "p",
        {},
        lookOf(view).seats[seat]?.mark(),
        member !== null && face(memberLook(view, member)),
        html("bdi", {}, woodenName(view, member)),
      ),
    ),
  );
  const number = html("b", {}, t("Table {number}", { number: boards[0].wooden ?? 0 }));
  const state = boards.every(({ points }) => points) ? "over" : "playing";
  return html(
    "li",
    { "data-key": boards[0].table, class: `live wooden ${state}`, "data-seats": rows.length },
    html("div", {}, picture("box"), number),
    ...rows,
  );
}

/** @param {RoomView} view @param {BoardView} board @param {Map<number, string>} names */
function card(view, { table, members, level, points, glimpse }, names) {
  const look = lookOf(view);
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

/** @param {RoomView} view @param {BoardView[]} boards */
function cards(view, boards) {
  const boxes = [...new Set(boards.flatMap(({ wooden }) => wooden ?? []))];
  return [
    ...boxes.map((box) =>
      woodenCard(
        view,
        boards.filter(({ wooden }) => wooden === box),
      ),
    ),
    ...boards.filter(({ wooden }) => !wooden).map((board) => card(view, board, namesIn(view))),
  ];
}

/** @param {RoomView} view */
function showCrowd(view) {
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
  const items = showsBoards ? cards(view, boards) : chips();
  const count = Math.max(items.length, showsBoards ? 2 : 18);
  const shape = showsBoards ? lookOf(view).shape : NAME_SHAPE;
  const columns = columnsFor(count, crowd.clientWidth / crowd.clientHeight, shape);
  crowd.dataset.game = view.game;
  setVariables(crowd, { across: columns, down: Math.ceil(count / columns), shape });
  render(crowd, ...items);
  fitNames(crowd);
}

/** @param {RoomView} view */
function news(view) {
  const names = namesIn(view);
  const boards = view.overview?.boards ?? [];
  const atBoxes = boards.flatMap(({ wooden, members }) => (wooden ? members : []));
  const away = (view.overview?.away ?? [])
    .filter((member) => !atBoxes.includes(member))
    .flatMap((member) => names.get(member) ?? []);
  const scored = boards.filter(({ points }) => points?.some(Boolean)).length;
  return [
    counted("{count} player", "{count} players", names.size),
    boards[0]?.members.length === 1 &&
      !boards.some(({ wooden }) => wooden) &&
      t("Finished in time: {count}", { count: scored }),
    away.length > 0 &&
      t("Away: {names}", { names: away.length > MAX_NAMED_AWAY ? away.length : listed(away) }),
  ].filter(Boolean);
}

/** The whole class's puzzles, with nobody's own. @param {RoomView} view */
function puzzlesDone({ overview, status }) {
  if (!overview?.puzzles || status === "over") return null;
  const [value, max] = overview.puzzles;
  return html(
    "label",
    { class: "together" },
    t("Puzzles done: {count}", { count: value }),
    html("progress", { max, value }),
  );
}

/** Never the host's own token, which would show a class's whole list. @param {import("../transport/transport.js").Rooms} rooms */
async function findWallToken(rooms) {
  const [token, host] = [findToken("wall"), tokenFor(page.code, "host")];
  return (
    token ||
    (host && (await withRetries(() => rooms.view(page.code, host), report).catch(report))?.desk?.wall)
  );
}

/** @param {import("../transport/transport.js").Rooms} rooms @param {import("../transport/transport.js").Transport<any>} transport */
export async function start(rooms, transport) {
  const token = await findWallToken(rooms);
  if (!token) return showFatalError(t("Open the wall from the host’s page."));
  transport
    .codeFor(page.invitation)
    .then(
      (rows) => render(byId("invitation-code"), qrPicture(rows, t("The invitation as a QR code"))),
      report,
    );
  let wasCheering = false;

  /** @param {RoomView} view */
  async function showAim({ overview }) {
    const followed = overview?.plan;
    const plan = followed && (await planOf(transport, followed));
    render(
      byId("aim"),
      ...(plan && connection.view?.overview?.plan ? [html("b", {}, plan.title), plan.aim] : []),
    );
  }

  /** @param {RoomView} view */
  function show(view) {
    const question = view.overview?.question;
    const status = question ? "asking" : isBeforeLesson(view) ? "waiting" : view.status;
    byId("inside").hidden = false;
    byId("inside").dataset.status = status;
    setText(byId("room-title"), titleOf(view));
    setText(byId("terms"), question ? "" : termsOf(view));
    setText(byId("is-locked"), view.lesson ? t("The door is closed") : t("Locked"));
    byId("is-locked").hidden = !view.locked;
    showAim(view).catch(report);
    showQuestion(view).catch(report);
    if (question) return render(byId("results"));
    setText(byId("headline"), stateInWords(view));
    setText(byId("detail"), view.status === "over" ? "" : news(view).join(" · "));
    render(byId("results"), puzzlesDone(view) ?? sharedTotal(view), roomPodium(view));
    if (status !== "over") showCrowd(view);
    const isCheering = view.goal === null ? status === "over" : view.total >= view.goal;
    if (isCheering && !wasCheering) confetti();
    wasCheering = isCheering;
  }

  const connection = connectToRoom(rooms, "wall", token, show, showFatalError);
  addEventListener("resize", () => connection.view && !connection.end && show(connection.view));
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () => byId("main").requestFullscreen());
}
