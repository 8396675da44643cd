// A member's page: joining, and waiting between games.
import { attend, stopAttending } from "../model/attending.js";
import { randomId } from "../model/ids.js";
import { mine, recall } from "../model/memory.js";
import { profiles } from "../model/profiles.js";
import { insist } from "../model/retry.js";
import { namesIn, tokenFor } from "../model/rooms.js";
import { byId, setText, typed } from "../page/dom.js";
import { onClicks, valueIn } from "../page/forms.js";
import { report } from "../page/notices.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { page, t } from "../page/words.js";
import { celebrate } from "../panels/finale.js";
import { faceButtons } from "../panels/who.js";
import { profileFace } from "../players/faces.js";
import { nameOf, tidied } from "../players/names.js";
import { goToBoard } from "./escort.js";
import { findToken, followRoom, holdToken, shutOut } from "./line.js";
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
  addEventListener("pageshow", () => {
    isLeaving = false;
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
    attend(page.code, token);
    followRoom(rooms, mine().slot, token, show, (message) => {
      stopAttending();
      shutOut(message);
    });
  }

  /** With one key, asking again after a lost answer makes no second member.
   * @param {(key: string) => Promise<import("../types.js").Admitted>} ask */
  async function admit(ask) {
    const key = randomId();
    const { token } = await insist(() => ask(key), report);
    holdToken(mine().slot, token);
    enter(token);
  }

  const name = typed("join-name", HTMLInputElement);
  const comeBack = () => admit((key) => rooms.comeBack(page.code, { ticket: valueIn("ticket"), key }));
  const join = () => admit((key) => rooms.join(page.code, { name: tidied(name.value) || nameOf(), key }));
  byId("join").addEventListener("submit", once(join));
  byId("come-back").addEventListener("submit", once(comeBack));
  onClicks({
    "leave-room": () => {
      stopAttending();
      return "/";
    },
  });

  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  const token = !ticket && findToken(mine().slot);
  if (token) return enter(token);
  name.value = recall("name", "");
  if (profiles().length > 1) render(byId("join-as"), ...faceButtons(profiles()));
  byId("joining").hidden = false;
  byId("to-host").hidden = !tokenFor(page.code, "host");
  if (!ticket) return name.focus();
  typed("ticket", HTMLInputElement).value = ticket;
  comeBack().catch(report);
}
