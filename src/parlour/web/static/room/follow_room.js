// On any page of a tab that is in a room: take the member to their board or task, and back when that is over.
import { currentRoom, leaveRoom, roomRoute } from "../model/current_room.js";
import { pause } from "../model/time.js";
import { byId, setText } from "../page/dom.js";
import { page, t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { navigate, router } from "../page/navigation.js";
import { once } from "../page/once.js";
import { html } from "../page/render.js";
import { countdown, timeLeft } from "./session.js";

const FINALE_MS = 7000;
const RETRY_MS = 1000;

/** Nobody tapped, so nobody would try again. It gives up if the tab changes hands meanwhile. @param {string} route */
async function goWhenPossible(route) {
  const token = currentRoom()?.token;
  for (;;) {
    const isReachable = await router.isReachable();
    if (currentRoom()?.token !== token || (isReachable && (await navigate.go(route)))) return;
    await pause(RETRY_MS);
  }
}

/** @param {import("../types.js").OwnTable} table */
export const goToBoard = ({ id, token }) => goWhenPossible(`/t/${id}#seat=${token}`);

export const goToRoom = () => goWhenPossible(roomRoute());

/** @param {{game: string}} task */
export const goToTask = ({ game }) => goWhenPossible(`/${game}/task`);

/** @type {import("../transport/transport.js").RoomConnection | undefined} */
let shared;
/** @type {(() => void)[]} */
const listeners = [];

/** A page has one connection to its member's room. @param {import("../transport/transport.js").Rooms} rooms
 * @param {{code: string, token: string}} room @param {() => void} onChange */
export function watchRoom(rooms, { code, token }, onChange) {
  listeners.push(onChange);
  shared ??= rooms.follow(code, token, () => {
    for (const listener of listeners) listener();
  });
  return shared;
}

/** @param {import("../transport/transport.js").Transport} transport */
export function followRoom({ rooms }) {
  const room = currentRoom();
  if (!rooms || !room) return;
  const [time, ready] = [html("span", { role: "timer" }), html("b", { id: "get-ready", role: "timer" })];
  const sign = html(
    "a",
    { id: "to-room", href: roomRoute() },
    icon("people"),
    html("b", { class: "unseen" }, t("Back to the room")),
    time,
  );
  document.querySelector(".bar .home")?.after(sign);
  document.body.append(ready);
  function handOver() {
    const route = roomRoute();
    leaveRoom();
    return route;
  }
  const other = html(
    "button",
    { id: "not-me", onclick: once(handOver) },
    icon("person"),
    t("I am someone else"),
  );
  document.querySelector("#menu .stack")?.prepend(other);
  let wasMyBoard = false;
  let isLeaving = false;
  addEventListener("pageshow", () => {
    isLeaving = false;
  });

  const connection = watchRoom(rooms, room, () => {
    const { table, task, wooden, lesson, status } = connection.view ?? {};
    if (currentRoom()?.token !== room.token) {
      sign.remove();
    } else if (connection.end?.code === "bad_token") {
      if (!isLeaving) goToRoom(); // that page says why
      isLeaving = true;
    } else if (connection.end) {
      leaveRoom();
      sign.remove();
    } else if (table?.id === page.table && table) {
      wasMyBoard = true;
      sign.removeAttribute("href"); // the room would only lead back here
    } else if (table && !isLeaving) {
      isLeaving = true;
      goToBoard(table);
    } else if (task && task.game !== byId("main").dataset.tasks && !isLeaving) {
      isLeaving = true;
      goToTask(task);
    } else if ((wooden || lesson?.is_left_out) && !isLeaving) {
      isLeaving = true;
      goToRoom();
    } else if (wasMyBoard) {
      wasMyBoard = false;
      sign.href = roomRoute();
      setTimeout(() => isLeaving || !currentRoom() || goToRoom(), FINALE_MS);
    } else if (status === "over" && !page.isInRoom && !isLeaving) {
      isLeaving = true;
      goToRoom();
    }
  });
  setInterval(() => {
    setText(time, timeLeft(connection));
    setText(ready, wasMyBoard ? countdown(connection) : "");
  }, 100);
}
