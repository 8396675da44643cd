// A member's page, where they wait between games.
import { attend, attending, stopAttending } from "../model/attending.js";
import { mine } from "../model/memory.js";
import { namesIn } from "../model/rooms.js";
import { byId, setText } from "../page/dom.js";
import { onClicks } from "../page/forms.js";
import { place } from "../page/place.js";
import { html, render } from "../page/render.js";
import { page, t } from "../page/words.js";
import { celebrate } from "../panels/finale.js";
import { profileFace } from "../players/faces.js";
import { showDoor } from "./door.js";
import { goToBoard } from "./escort.js";
import { followRoom, shutOut } from "./line.js";
import { podium, pointsText, sharedTotal, stateInWords } from "./pictures.js";

/** @import { RoomView } from "../types.js" */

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
    if (persisted) place.reload();
  });

  /** @param {RoomView} view */
  function show(view) {
    const me = view.members.find(({ member }) => member === view.you);
    byId("waiting-room").hidden = false;
    render(
      byId("me-here"),
      profileFace(mine(), "cheer"),
      html("bdi", {}, namesIn(view).get(Number(view.you))),
    );
    setText(byId("headline"), stateInWords(view));
    setText(byId("detail"), whatNext(view));
    setText(
      byId("my-points"),
      view.round ? t("My points: {points}", { points: pointsText(me?.score ?? 0) }) : "",
    );
    setText(byId("terms"), look.terms(view.options).join(" · "));
    render(byId("results"), sharedTotal(view), podium(view));
    byId("pastimes").hidden = byId("ways-out").hidden = view.status === "over";
    if (view.status === "over" && !isOver) {
      isOver = true;
      stopAttending();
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
    attend(page.code, token, mine().slot);
    followRoom(rooms, mine().slot, token, show, (message) => {
      stopAttending();
      shutOut(message);
    });
  }

  onClicks({
    "leave-room": () => {
      stopAttending();
      return "/";
    },
    "not-me": () => {
      isLeaving = true;
      stopAttending();
      place.keep(null, "");
      return place.reload();
    },
  });

  const [given, room] = [new URLSearchParams(location.hash.slice(1)), attending()];
  const token = given.get("token") ?? (room?.code === page.code && room.token);
  if (token && !given.has("ticket")) enter(token);
  else showDoor(rooms, enter);
}
