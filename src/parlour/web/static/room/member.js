// A member's page, where they wait between games.
import { currentRoom, enterRoom, leaveRoom } from "../model/current_room.js";
import { mine } from "../model/player_data.js";
import { namesIn } from "../model/rooms.js";
import { pause } from "../model/time.js";
import { byId, setText } from "../page/dom.js";
import { onClicks } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { navigate } from "../page/navigation.js";
import { html, render } from "../page/render.js";
import { celebrate } from "../panels/finale.js";
import { figure, profileLook } from "../players/faces.js";
import { goToBoard } from "./follow_room.js";
import { showJoinForm } from "./join.js";
import { pointsText, roomPodium, sharedTotal, stateInWords } from "./pictures.js";
import { connectToRoom, showFatalError } from "./session.js";

/** @import { RoomView } from "../types.js" */

/** Within the time for which a new round waits, and for an hour in all. */
const LOOK_MS = 1500;
const MAX_LOOKS = 2400;

/** @param {RoomView} view */
function whatNext({ status, table }) {
  if (status === "over") return "";
  return table ? t("Your game is ready!") : t("Stay here. Your next game opens by itself.");
}

/** @param {import("../transport/transport.js").Rooms} rooms @param {import("./start.js").RoomLook} look */
export function start(rooms, look) {
  let isLeaving = false;
  let isOver = false;
  // Back may bring this page up as it was, after the tab has changed hands.
  addEventListener("pageshow", ({ persisted }) => {
    isLeaving = persisted;
    if (persisted) navigate.reload();
  });

  /** @param {RoomView} view */
  function show(view) {
    const me = view.members.find(({ member }) => member === view.you);
    byId("waiting-room").hidden = false;
    render(byId("me-here"), figure(profileLook()), html("bdi", {}, namesIn(view).get(Number(view.you))));
    setText(byId("headline"), stateInWords(view));
    setText(byId("detail"), whatNext(view));
    setText(
      byId("my-points"),
      view.round ? t("My points: {points}", { points: pointsText(me?.score ?? 0) }) : "",
    );
    setText(byId("terms"), look.terms(view.options).join(" · "));
    render(byId("results"), sharedTotal(view), roomPodium(view));
    byId("pastimes").hidden = byId("ways-out").hidden = view.status === "over";
    if (view.status === "over" && !isOver) {
      isOver = true;
      leaveRoom();
      celebrate(true);
    }
    if (view.table && !isLeaving) {
      isLeaving = true;
      goToBoard(view.table);
    }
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
    "not-me": () => {
      isLeaving = true;
      leaveRoom();
      navigate.replaceState(null, "");
      return navigate.reload();
    },
  });

  // Whoever types or scans the address may be the next child.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate" && !document.referrer) leaveRoom();
  const [given, room] = [new URLSearchParams(location.hash.slice(1)), currentRoom()];
  const token = given.get("token") ?? (room?.code === page.code && room.token);
  if (token && !given.has("ticket")) enter(token);
  else showJoinForm(rooms, enter);
}
