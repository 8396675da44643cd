import { ask } from "../shared/api.js";
import { byId, fill, html, setText, typed } from "../shared/dom.js";
import { announce, once, report } from "../shared/notices.js";
import { play } from "../shared/sound.js";
import { page, t } from "../shared/words.js";
import { computerLevel, countOnce, kept } from "../table/seats.js";
import { Session } from "../table/session.js";
import { CAPTURE_MS, SLIDE_MS } from "./anim.js";
import { Board } from "./board.js";
import { adapt, adaptedLevel } from "./opponent.js";
import { showClocks, showPlayers } from "./players.js";
import { COLOURS, moveNumber, PASS, spoken, written } from "./squares.js";
import { detail, headline } from "./status.js";

/** @type {import("./status.js").Session} */
const session = new Session(render);
const board = new Board(byId("board"), (move) => {
  restUntil = performance.now() + restAfterMove();
  session.act(session.view.state.turn, { type: "move", move });
});
const warning = typed("trap-warning", HTMLInputElement);

let shown = { fen: "", plies: 0, status: "" };
let restUntil = 0;
let restTimer = 0;
let isTurnedRound = false;

const restAfterMove = () => (board.scene.captured.length ? CAPTURE_MS : SLIDE_MS);
const isMyTurn = () => session.view.status === "playing" && session.mine.includes(session.view.state.turn);
const isAgainstComputer = () => session.mine.length === 1 && session.view.seats.some(computerLevel);
/** On a shared screen, buttons act for the player to move. */
const me = () => (isMyTurn() ? session.view.state.turn : session.mine[0]);

function showMoves() {
  const { state, options } = session.view;
  const items = state.moves.map((move, index) => {
    const number = moveNumber(options.fen, index);
    return html(
      "li",
      { class: number.endsWith(".") ? "" : "reply" },
      html("span", {}, number),
      written(move),
    );
  });
  const list = byId("moves");
  fill(list, ...items);
  list.scrollTo(list.scrollWidth, list.scrollHeight);
}

async function showWarning() {
  const { fen } = session.view.state;
  const atRisk =
    warning.checked && isMyTurn() ? (await ask("/trap/position", { fen, endless: true })).at_risk : [];
  if (board.scene.fen !== fen) return;
  board.atRisk = atRisk;
  board.render();
}

function showControls() {
  const { state, status, options } = session.view;
  const isPlaying = status === "playing" && session.mine.length > 0;
  const mustAnswer = isPlaying && state.offer !== null && session.mine.includes(1 - state.offer.seat);
  byId("controls").hidden = !isPlaying || mustAnswer;
  byId("answer").hidden = !mustAnswer;
  byId("hint").hidden = !isAgainstComputer();
  typed("hint", HTMLButtonElement).disabled = !isMyTurn();
  const asker = session.mine.length > 1 ? 1 - state.turn : me();
  typed("take-back", HTMLButtonElement).disabled = !session.linkOf(asker).view?.state.may_take_back;
  const review = typed("review", HTMLAnchorElement);
  review.hidden = status !== "over";
  const game = {
    fen: options.fen,
    moves: state.moves.join(" "),
    side: `${session.mine[0] ?? 0}`,
    table: page.table,
  };
  review.hash = `${new URLSearchParams({ ...game, ...(options.endless && { endless: "1" }), review: "1" })}`;
}

function finish() {
  const { winners, seats } = session.view;
  if (shown.status === "playing" && winners.some((seat) => session.mine.includes(seat)))
    setTimeout(() => play("win"), 700);
  if (!kept(page.table).adapts || !countOnce(page.table)) return;
  adapt(
    Math.max(...seats.map(computerLevel)),
    winners.length && (session.mine.includes(winners[0]) ? 1 : -1),
  );
}

function render() {
  const { state, status } = session.view;
  const isNewMove = Boolean(shown.fen) && state.moves.length > shown.plies;
  const last = state.moves.findLast((move) => move !== PASS) ?? "";
  // A computer can answer at once, but a child needs to see one move end before the next begins.
  clearTimeout(restTimer);
  if (isNewMove && last !== board.scene.last) {
    if (performance.now() < restUntil) {
      restTimer = setTimeout(render, restUntil - performance.now());
      return;
    }
  }
  const nearSide = Number(session.mine[0] === 1) ^ Number(isTurnedRound);
  const isAwaitingServer = session.links.some((link) => link.unanswered.length) && board.scene.last !== last;
  board.face(nearSide === 1);
  if (state.fen !== shown.fen || !isAwaitingServer) {
    const movers = status !== "playing" ? [] : session.mine.length > 1 ? [state.turn] : session.mine;
    const isNews = last !== board.scene.last;
    board.show({
      ...state,
      legal: isMyTurn() ? state.legal : [],
      last,
      movable: movers.map((seat) => COLOURS[seat]),
    });
    if (isNewMove && isNews) restUntil = performance.now() + (isMyTurn() ? 0 : restAfterMove());
  }
  if (isNewMove)
    announce(spoken(session.name(state.turn ^ Number(state.moves.at(-1) !== PASS)), last, state.captured));
  if (status === "over") finish();
  if (state.fen !== shown.fen) showMoves();
  if (state.fen !== shown.fen || status !== shown.status) showWarning().catch(report);
  shown = { fen: state.fen, plies: state.moves.length, status };
  setText(byId("headline"), headline(session));
  setText(byId("detail"), detail(session));
  byId("main").dataset.status = status;
  session.showTurn(isMyTurn());
  showPlayers(session, nearSide);
  showControls();
}

/** With both players at this screen, the one who would have to agree is already looking on.
 * @param {number} seat @param {string} type */
async function propose(seat, type) {
  if ((await session.act(seat, { type })) && type === "ask_takeback" && session.mine.length > 1) {
    await session.act(1 - seat, { type: "accept" });
  }
}

async function hint() {
  const { fen, moves } = session.view.state;
  const { options } = session.view;
  const { lines } = await ask("/trap/analysis", { fen: options.fen, moves, endless: options.endless });
  if (!lines.length || fen !== board.scene.fen || !isMyTurn()) return;
  board.point([{ move: lines[0].moves[0], kind: "good" }]);
  setText(byId("detail"), t("Try {move}.", { move: written(lines[0].moves[0]) }));
}

/** @param {string} type */
const answer = (type) => session.act(1 - (session.view.state.offer?.seat ?? 0), { type });

for (const [id, work] of Object.entries({
  hint,
  "take-back": () => propose(session.mine.length > 1 ? 1 - session.view.state.turn : me(), "ask_takeback"),
  "offer-draw": () => propose(me(), "offer_draw"),
  "really-resign": () => session.act(me(), { type: "resign" }),
  accept: () => answer("accept"),
  decline: () => answer("decline"),
})) {
  byId(id).addEventListener("click", once(work));
}
byId("turn-board").addEventListener("click", () => {
  isTurnedRound = !isTurnedRound;
  render();
});
warning.addEventListener("change", () => showWarning().catch(report));
session.rematchOptions = () => (kept(page.table).adapts ? { level: adaptedLevel() } : {});
setInterval(() => showClocks(session), 100);
