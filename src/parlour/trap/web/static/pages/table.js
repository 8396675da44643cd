import { countOnce, kept } from "../../../../web/static/model/tables.js";
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { announce, report, toast } from "../../../../web/static/page/notices.js";
import { play } from "../../../../web/static/page/sound.js";
import { page, t } from "../../../../web/static/page/words.js";
import { computerLevel } from "../../../../web/static/players/names.js";
import { openTable } from "../../../../web/static/players/seats.js";
import { Session } from "../../../../web/static/session/session.js";
import { CAPTURE_MS, SLIDE_MS } from "../board/anim.js";
import { Board } from "../board/board.js";
import { adapt, adaptedLevel } from "../model/progress.js";
import { rulesIn } from "../model/rules.js";
import { COLOURS, PASS } from "../model/squares.js";
import { isMyTurn, listenToControls, showControls } from "../panels/controls.js";
import { showMoves } from "../panels/moves.js";
import { showClocks, showPlayers } from "../panels/players.js";
import { detail, headline, terms } from "../panels/status.js";
import { spoken, written } from "../words.js";

/** @param {import("../seam.js").Transport} transport */
export function start(transport) {
  const session = new Session(transport, show);
  const board = new Board(byId("board"), (move) => {
    restUntil = performance.now() + restAfterMove();
    session.act(session.view.state.turn, { type: "move", move });
  });
  const warning = typed("trap-warning", HTMLInputElement);

  /** The last view to reach the board, by which a new move is told from an old one.
   * @type {import("../types.js").TrapView | null} */
  let before = null;
  let restUntil = 0;
  let restTimer = 0;
  let isTurnedRound = false;

  const restAfterMove = () => (board.scene.captured.length ? CAPTURE_MS : SLIDE_MS);

  async function showWarning() {
    const { state, options } = session.view;
    const line = { fen: state.fen, ...rulesIn(options) };
    const atRisk =
      warning.checked && isMyTurn(session) ? (await transport.ask("trap/position", line)).at_risk : [];
    if (board.scene.fen !== line.fen) return;
    board.atRisk = atRisk;
    board.paint();
  }

  function finish() {
    const { winners, seats } = session.view;
    const hasWon = winners.some((seat) => session.mine.includes(seat));
    if (before?.status === "playing" && hasWon) setTimeout(() => play("win"), 700);
    if (!kept(page.table).adapts || !countOnce(page.table)) return;
    adapt(Math.max(...seats.map(computerLevel)), winners.length && (hasWon ? 1 : -1));
  }

  function show() {
    const { state, status, options } = session.view;
    const isNewMove = before !== null && state.moves.length > before.state.moves.length;
    const isNewPosition = state.fen !== before?.state.fen;
    const last = state.moves.findLast((move) => move !== PASS) ?? "";
    const isNews = last !== board.scene.last;
    // A computer can answer at once, but a child needs to see one move end before the next begins.
    clearTimeout(restTimer);
    if (isNewMove && isNews && performance.now() < restUntil) {
      restTimer = setTimeout(show, restUntil - performance.now());
      return;
    }
    const nearSide = Number(session.mine[0] === 1) ^ Number(isTurnedRound);
    const isAwaitingAnswer = isNews && session.links.some((link) => link.isBusy);
    board.face(nearSide === 1);
    if (isNewPosition || !isAwaitingAnswer) {
      const movers = status !== "playing" ? [] : session.mine.length > 1 ? [state.turn] : session.mine;
      const legal = isMyTurn(session) ? state.legal : [];
      board.show({ ...state, legal, last, movable: movers.map((seat) => COLOURS[seat]) });
      if (isNewMove && isNews) restUntil = performance.now() + (isMyTurn(session) ? 0 : restAfterMove());
    }
    if (isNewMove) {
      announce(spoken(session.name(state.turn ^ Number(state.moves.at(-1) !== PASS)), last, state.captured));
    }
    const asked = before?.state.offer;
    if (asked && !state.offer && !isNewPosition && status === "playing") {
      toast(t("The offer is off. The game goes on."));
    }
    if (status === "over") finish();
    if (isNewPosition || status !== before?.status) showWarning().catch(report);
    before = session.view;
    setText(byId("headline"), headline(session));
    setText(byId("detail"), detail(session));
    byId("main").dataset.status = status;
    session.showTurn(isMyTurn(session));
    showMoves(options.fen, state.moves);
    showPlayers(session, nearSide);
    showControls(session);
  }

  async function hint() {
    const { state, options } = session.view;
    const line = { fen: options.fen, moves: state.moves, ...rulesIn(options) };
    const move = (await transport.ask("trap/analysis", line)).lines[0]?.moves[0];
    if (!move || state.fen !== board.scene.fen || !isMyTurn(session)) return;
    board.point([{ move, kind: "good" }]);
    setText(byId("detail"), t("Try {move}.", { move: written(move) }));
  }

  listenToControls(session);
  onClicks({ hint });
  byId("turn-board").addEventListener("click", () => {
    isTurnedRound = !isTurnedRound;
    show();
  });
  warning.addEventListener("change", () => showWarning().catch(report));
  session.terms = () => terms(session.view.options);
  // At one screen the players change sides themselves. Their seats are named for the colours, so must not swap.
  session.again = () => {
    const { seats, options } = session.view;
    const people = seats.map(({ name }) => ({ name: name ?? "" }));
    return (
      session.mine.length > 1 &&
      openTable(transport, { game: "trap", seats: ["human", "human"], options }, people)
    );
  };
  session.rematchLevel = () => (kept(page.table).adapts ? adaptedLevel() : null);
  setInterval(() => showClocks(session), 100);
}
