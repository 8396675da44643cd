import { computerLevel } from "../../../../web/static/model/results.js";
import { storedTable } from "../../../../web/static/model/tables.js";
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { onClicks, onHint } from "../../../../web/static/page/forms.js";
import { page } from "../../../../web/static/page/i18n.js";
import { announce, report } from "../../../../web/static/page/notices.js";
import { followReactions } from "../../../../web/static/panels/reactions.js";
import { Moods } from "../../../../web/static/players/moods.js";
import { Session } from "../../../../web/static/session/session.js";
import { showNews } from "../../../../web/static/treasures/news.js";
import { CAPTURE_MS } from "../board/anim.js";
import { Board } from "../board/board.js";
import { spoken } from "../labels.js";
import { isLinked } from "../links/games.js";
import { linkedSession, sendingWords } from "../links/sending.js";
import { hasUsualStart } from "../model/odds.js";
import { knownRating, updateRating } from "../model/ratings.js";
import { rulesIn } from "../model/rules.js";
import { COLOURS, PASS } from "../model/squares.js";
import { playComputer } from "../opponent.js";
import { Coach } from "../panels/coach.js";
import { isMyTurn, listenToControls, showControls } from "../panels/controls.js";
import { offerFairerGame, showFinale } from "../panels/finale.js";
import { showMoves } from "../panels/moves.js";
import { followOffer } from "../panels/offers.js";
import { showClocks, showPlayers } from "../panels/players.js";
import { awardCapture, collect, greet, reactToCapture } from "../panels/reactions.js";
import { detail, headline, terms } from "../panels/status.js";
import { TREASURES } from "../treasures.js";

/** @param {import("../shared.js").Transport} transport */
export async function start(transport) {
  const companion = storedTable(page.table).isWooden ? await import("../panels/wooden.js") : null;
  const endedWhileAway = storedTable(page.table).isNews;
  const session = isLinked(page.table) ? linkedSession(transport, show) : new Session(transport, show);
  const board = new Board(byId("board"), (move) => {
    restUntil = transport.isOnDevice ? 0 : performance.now() + board.animationMs();
    return session.act(session.view.state.turn, { type: "move", move });
  });
  board.set({ isOptimistic: !transport.isOnDevice });
  const coach = new Coach(session, board, Boolean(companion));
  const wooden = companion && new companion.Wooden(session, board);
  const moods = new Moods(() => showBars());
  const showReactions = followReactions(session, moods);
  const warning = typed("trap-warning", HTMLInputElement);

  /** The previous view, to tell a new move from an old one.
   * @type {import("../types.js").TrapView | null} */
  let before = null;
  let restUntil = 0;
  let restTimer = 0;
  let isTurnedRound = false;

  async function showWarning() {
    const { state, options } = session.view;
    const line = { fen: state.fen, ...rulesIn(options) };
    const atRisk =
      warning.checked && isMyTurn(session) ? (await transport.ask("trap/position", line)).at_risk : [];
    if (board.fen === line.fen) board.set({ atRisk });
  }

  function showWords() {
    const sending = isLinked(page.table) ? sendingWords(session) : {};
    const usual =
      wooden?.words && !coach.words && session.view.state.reason !== "resignation"
        ? [wooden.words, session.view.status === "over" ? detail(session) : ""].join(" ")
        : detail(session, coach.words);
    setText(byId("headline"), sending.headline ?? headline(session));
    setText(byId("detail"), sending.detail ?? usual);
  }

  const showBars = () => showPlayers(session, Number(board.isFlipped), moods);

  function show() {
    const { state, status, options } = session.view;
    const isNewMove = before !== null && state.moves.length > before.state.moves.length;
    const isNewPosition = state.fen !== before?.state.fen;
    const last = state.moves.findLast((move) => move !== PASS) ?? "";
    const isNews = last !== board.lastMove;
    // A computer can answer at once, but a child needs to see one move end before the next begins.
    clearTimeout(restTimer);
    if (isNewMove && isNews && performance.now() < restUntil) {
      restTimer = setTimeout(() => {
        restUntil = 0;
        session.show();
      }, restUntil - performance.now());
      return;
    }
    const nearSide = (storedTable(page.table).seat ?? session.mine[0] ?? 0) ^ Number(isTurnedRound);
    const isAwaitingAnswer = isNews && session.connections.some((each) => each.isBusy);
    board.set({ isFlipped: nearSide === 1, outfits: [0, 1].map((seat) => session.outfit(seat)) });
    if (before && state.moves.length < before.state.moves.length) board.set({ premove: "" });
    if (isNewPosition || !isAwaitingAnswer) {
      const movers = status !== "playing" ? [] : session.mine.length > 1 ? [state.turn] : session.mine;
      const legal = isMyTurn(session) ? state.legal : [];
      board.set({
        position: { ...state, legal, last, movable: movers.map((seat) => COLOURS[seat]) },
        mayPremove: Boolean(state.clock) && movers.length === 1 && !isMyTurn(session),
      });
      if (isNewMove && isNews) restUntil = performance.now() + (isMyTurn(session) ? 0 : board.animationMs());
    }
    const mover = state.turn ^ Number(state.moves.at(-1) !== PASS);
    const isCapture = isNewMove && state.captured.length > 0;
    if (isNewMove) announce(spoken(session.name(mover), last, state.captured));
    if (isCapture) {
      reactToCapture(session, moods, mover);
      awardCapture(session, mover, last);
      if (status === "playing" && session.mine.includes(mover)) showNews(TREASURES);
    }
    if (status === "playing" && before?.status !== status && state.moves.length < 2) greet(session, moods);
    showReactions();
    if (!isLinked(page.table)) followOffer(session);
    if (status === "over" && before?.status !== status) {
      const hasJustEnded = Boolean(before || endedWhileAway);
      if (hasJustEnded || session.mine.length)
        setTimeout(() => showFinale(session, hasJustEnded).catch(report), isCapture ? CAPTURE_MS : 0);
    }
    if (isNewPosition || status !== before?.status) {
      showWarning().catch(report);
      coach.meetPosition().then(() => coach.words && showWords(), report);
    }
    if (board.fen === state.fen) wooden?.show().then(showWords, report);
    before = session.view;
    showWords();
    byId("main").dataset.status = status;
    session.showTurn(isMyTurn(session));
    showMoves(options.fen, state.moves);
    showBars();
    showControls(session);
    offerFairerGame(session);
    if (isCapture) collect(board, state.captured, mover);
  }

  listenToControls(session);
  onHint(() => coach.hint().then(showWords));
  onClicks({
    "close-finale": () => byId("finale").setAttribute("hidden", ""),
  });
  byId("turn-board").addEventListener("click", () => {
    isTurnedRound = !isTurnedRound;
    session.show();
  });
  addEventListener("outfitchange", () => session.show());
  warning.addEventListener("change", () => showWarning().catch(report));
  session.terms = () => terms(session.view.options);
  session.moment = () => `${session.view.status} ${session.view.state.fen}`;
  session.again ??= async () => {
    if (storedTable(page.table).adapts) await updateRating(transport, "games");
    const { seats, options } = session.view;
    // A set position is a task for one side, so the player keeps it.
    const level = Math.max(...seats.map(computerLevel));
    return level && !hasUsualStart(options) && playComputer(transport, session.mine[0], options, `${level}`);
  };
  session.rematchLevel = () => (storedTable(page.table).adapts ? knownRating("games").fitting : null);
  setInterval(() => showClocks(session), 100);
}
