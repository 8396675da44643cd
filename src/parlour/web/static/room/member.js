// A member's page, where they wait between games.
import { currentRoom, enterRoom, leaveRoom } from "../model/current_room.js";
import { mine } from "../model/player_data.js";
import { namesIn } from "../model/rooms.js";
import { pause, today } from "../model/time.js";
import { byId, setText } from "../page/dom.js";
import { onClicks } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { navigate } from "../page/navigation.js";
import { html, render } from "../page/render.js";
import { celebrate } from "../panels/finale.js";
import { figure, personLook, profileLook } from "../players/faces.js";
import { goToBoard, goToTask } from "./follow_room.js";
import { showJoinForm } from "./join.js";
import { LOOKS, lookOf } from "./looks.js";
import {
  isBeforeLesson,
  pointsText,
  roomPodium,
  sharedTotal,
  stateInWords,
  termsOf,
  titleOf,
  woodenName,
} from "./pictures.js";
import { connectToRoom, showFatalError } from "./session.js";

/** @import { RoomView } from "../types.js" */

/** Within the time for which a new round waits, and for an hour in all. */
const LOOK_MS = 1500;
const MAX_LOOKS = 2400;

/** @param {RoomView} view */
function whatNext(view) {
  const { status, table, wooden, you } = view;
  if (status === "over") return isBeforeLesson(view) ? t("Stay here until your teacher begins.") : "";
  if (!wooden) return table ? t("Your game is ready!") : t("Stay here. Your next game opens by itself.");
  const seat = wooden.members.indexOf(Number(you));
  if (wooden.members.length === 1) return t("Take a real card, and wait for the start.");
  const rival = woodenName(view, wooden.members[1 - seat]);
  return `${t("My colour")}: ${lookOf(view).seats[seat].name} · ${t("You play against: {name}", { name: rival })}`;
}

/** @param {import("../transport/transport.js").Rooms} rooms */
export function start(rooms) {
  let isLeaving = false;
  let isOver = false;
  // Back may bring this page up as it was, after the tab has changed hands.
  addEventListener("pageshow", ({ persisted }) => {
    isLeaving = persisted;
    if (persisted) navigate.reload();
  });

  /** @param {RoomView} view */
  function show(view) {
    // A class's next lesson begins, and another child may hold the device by now.
    if (view.lesson?.is_left_out || (isOver && view.status !== "over")) return void handOver();
    setText(byId("room-title"), titleOf(view));
    const me = view.members.find(({ member }) => member === view.you);
    byId("waiting-room").hidden = false;
    render(
      byId("me-here"),
      figure(me?.animal ? personLook(me) : profileLook()),
      html("bdi", {}, namesIn(view).get(Number(view.you))),
    );
    setText(
      byId("headline"),
      view.wooden ? t("Go to table {number}", { number: view.wooden.box }) : stateInWords(view),
    );
    setText(byId("detail"), whatNext(view));
    setText(
      byId("my-points"),
      view.round ? t("My points: {points}", { points: pointsText(me?.score ?? 0) }) : "",
    );
    setText(byId("terms"), termsOf(view));
    render(byId("results"), sharedTotal(view), roomPodium(view));
    byId("ways-out").hidden = view.status === "over" && !view.lesson;
    for (const game of LOOKS.keys())
      byId(`${game}-pastimes`).hidden = view.status === "over" || Boolean(view.wooden) || game !== view.game;
    if (view.status === "over" && !isOver) {
      isOver = true;
      leaveRoom();
      if (!isBeforeLesson(view) && (!view.lesson || view.lesson.date === today())) celebrate(true);
    }
    if (isLeaving) return;
    isLeaving = Boolean(view.table || view.task);
    if (view.table) goToBoard(view.table);
    else if (view.task) goToTask(view.task);
  }

  function handOver() {
    isLeaving = true;
    leaveRoom();
    navigate.replaceState(null, "");
    return navigate.reload();
  }

  /** @param {string} token */
  function enter(token) {
    byId("joining").hidden = true;
    enterRoom(page.code, token, mine().slot);
    connectToRoom(rooms, mine().slot, token, show, (message) => {
      leaveRoom();
      showFatalError(message);
      awaitReturn(token);
    });
  }

  /** The host may bring a removed member back. @param {string} token */
  async function awaitReturn(token) {
    for (let looks = 0; looks < MAX_LOOKS; looks++) {
      await pause(LOOK_MS);
      const answer = await rooms.view(page.code, token).catch((error) => error);
      if (answer.code === "not_found") return;
      if (answer instanceof Error) continue;
      enterRoom(page.code, token, mine().slot);
      if (await navigate.reload()) return;
    }
  }

  onClicks({
    "leave-room": () => {
      leaveRoom();
      return "/";
    },
    "not-me": handOver,
  });

  // Whoever types or scans the address may be the next child.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate" && !document.referrer) leaveRoom();
  const [given, room] = [new URLSearchParams(location.hash.slice(1)), currentRoom()];
  const token = given.get("token") ?? (room?.code === page.code && room.token);
  if (token && !given.has("ticket")) enter(token);
  else showJoinForm(rooms, enter);
}
