// The buttons under a table's board.

import { computerLevel } from "../../../../web/static/model/results.js";
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { navigate } from "../../../../web/static/page/navigation.js";
import { resultFor } from "../model/links.js";
import { asAddress } from "../model/rules.js";
import { PASS } from "../model/squares.js";

/** @import { Session } from "../shared.js" */

const HOLD_MS = 600;

/** @param {Session} session */
export const isMyTurn = ({ view, mine }) => view.status === "playing" && mine.includes(view.state.turn);

/** On a shared screen, buttons act for the player to move. @param {Session} session */
const me = (session) => (isMyTurn(session) ? session.view.state.turn : session.mine[0]);

/** On a shared screen, it is the last move that is taken back. @param {Session} session */
const takerBack = (session) => {
  const { turn, moves } = session.view.state;
  return session.mine.length > 1 ? turn ^ Number(moves.at(-1) !== PASS) : me(session);
};

/** Accept takes the place of other buttons, and a tap that was meant for one of them must not end the game. */
function holdAccept() {
  const button = typed("accept", HTMLButtonElement);
  button.disabled = true;
  setTimeout(() => button.removeAttribute("disabled"), HOLD_MS);
}

/** Whether an offer waits for this device's answer. @param {Session} session */
export const isAsked = ({ view: { status, state }, mine }) =>
  status === "playing" && state.offer !== null && mine.includes(1 - state.offer.seat);

/** @param {Session} session */
export function showControls(session) {
  const { state, status, options, seats } = session.view;
  const isPlaying = status === "playing" && session.mine.length > 0;
  const mustAnswer = isAsked(session);
  byId("controls").hidden = !isPlaying || mustAnswer;
  if (mustAnswer && byId("answer").hidden) holdAccept();
  byId("answer").hidden = !mustAnswer;
  const isAsking = isPlaying && !mustAnswer && state.offer !== null;
  byId("withdraw").hidden = !isAsking;
  for (const id of ["take-back", "offer-draw"]) byId(id).hidden = isAsking;
  // A computer grants every take-back, which would not be fair in a tournament.
  if (page.isInRoom && seats.some(computerLevel)) byId("take-back").hidden = true;
  const resigning =
    session.mine.length > 1
      ? t("Does {name} give up?", { name: session.name(me(session)) })
      : t("Give up this game?");
  setText(byId("resigning-title"), resigning);
  if (!isPlaying) for (const id of ["resigning", "drawing"]) typed(id, HTMLDialogElement).close();
  byId("hint").hidden = page.isInRoom || !(session.mine.length === 1 && seats.some(computerLevel));
  typed("hint", HTMLButtonElement).disabled = !isMyTurn(session);
  typed("take-back", HTMLButtonElement).disabled = !session.connectionOf(takerBack(session)).view?.state
    .may_take_back;
  const review = typed("review", HTMLAnchorElement);
  review.hidden = status !== "over";
  const game = {
    fen: options.fen,
    moves: state.moves.join(" "),
    side: `${session.mine[0] ?? 0}`,
    ...(session.mine.length === 1 && { own: "1" }),
    table: page.table,
    white: session.name(0),
    black: session.name(1),
    result: resultFor(session.view.winners),
  };
  review.href = navigate.linkTo(
    `/trap/analysis#${new URLSearchParams({ ...game, ...asAddress(options), review: "1" })}`,
  );
}

/** @param {Session} session */
export function listenToControls(session) {
  /** The offer that stood when the press began, which is the one that the player read.
   * @type {import("../types.js").OfferView | null} */
  let pressedFor = null;
  for (const start of ["pointerdown", "keydown"]) {
    byId("answer").addEventListener(start, () => {
      pressedFor = session.view.state.offer;
    });
  }
  /** @param {"accept" | "decline"} type */
  const answer = (type) => {
    const offer = pressedFor ?? session.view.state.offer;
    pressedFor = null;
    return offer && session.act(1 - offer.seat, { type, kind: offer.kind });
  };

  async function takeBack() {
    const seat = takerBack(session);
    // With both players at this screen, the one who would have to agree is already looking on.
    if ((await session.act(seat, { type: "ask_takeback" })) && session.mine.length > 1) {
      await session.act(1 - seat, { type: "accept", kind: "takeback" });
    }
  }

  const offerDraw = () => session.act(me(session), { type: "offer_draw" });

  onClicks({
    "take-back": takeBack,
    // A computer answers at once, and a game that has ended cannot be undone.
    "offer-draw": () =>
      session.view.seats.some(computerLevel) ? typed("drawing", HTMLDialogElement).showModal() : offerDraw(),
    "really-offer-draw": offerDraw,
    "really-resign": () => session.act(me(session), { type: "resign" }),
    withdraw: () => session.act(me(session), { type: "decline", kind: session.view.state.offer?.kind }),
    accept: () => answer("accept"),
    decline: () => answer("decline"),
  });
}
