import { byId, setText } from "../../../../web/static/page/dom.js";
import { onClicks, onHint } from "../../../../web/static/page/forms.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { announce, report } from "../../../../web/static/page/notices.js";
import { once } from "../../../../web/static/page/once.js";
import { html, render } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { afterChanceToUndo } from "../../../../web/static/page/undo.js";
import { celebrate } from "../../../../web/static/panels/finale.js";
import { followReactions } from "../../../../web/static/panels/reactions.js";
import { Moods } from "../../../../web/static/players/moods.js";
import { Session } from "../../../../web/static/session/session.js";
import { showNews } from "../../../../web/static/treasures/news.js";
import { Stage } from "../board/stage.js";
import { playNewChallenge } from "../challenge.js";
import { playDaily } from "../daily.js";
import { practiceStage, recordSide, recordSolo, roundsPlayed } from "../model/progress.js";
import { ChallengePanel } from "../panels/challenge.js";
import { isRacing, showCount } from "../panels/count.js";
import { Hints } from "../panels/hint.js";
import { guideNewcomer } from "../panels/onboarding.js";
import { betweenRaces } from "../panels/piles.js";
import { awardRound, cardFinished, greet, newlyFinished } from "../panels/reactions.js";
import { showResults } from "../panels/results.js";
import { sendCards, showSeats } from "../panels/scoreboard.js";
import { headline, roundName, roundNews, terms } from "../panels/status.js";
import { TREASURES } from "../treasures.js";

/** @import { Result, UbongoView } from "../types.js" */

const RESULT_MS = 2000;
const ANSWER_MS = 3500;
const UNDO_MS = 2500;
const [CALL_MS, FANFARE_MS] = [1000, 3200];

/** Whoever plays by keyboard finds the focus on what they can do next. */
function guideFocus() {
  const focused = document.activeElement;
  const isLost =
    focused === document.body || Boolean(focused?.matches(".tile[tabindex='-1'], :disabled, #headline, h1"));
  const next = document.querySelector(".overlay button:enabled, .tile[tabindex='0']");
  if (isLost && next instanceof HTMLElement) next.focus();
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  const session = new Session(transport, show);
  const stage = new Stage(byId("stage"), (mat, tiles) => {
    if (mat.isActive) session.act(mat.seat, { type: "lay", tiles, round: session.view.state.round });
  });

  const showScoreboard = () => showSeats(session, lingering, moods, challenge.rival(lingering?.[0]));
  /** @type {Moods} */
  const moods = new Moods(showScoreboard);
  const showReactions = followReactions(session, moods);
  const challenge = new ChallengePanel(session);
  const hints = new Hints(session, stage);
  const guide = guideNewcomer(stage);
  /** The previous view, to find what has changed. @type {UbongoView | null} */
  let before = null;
  /** A finished round stays on show for a moment. @type {Result[] | null} */
  let lingering = null;
  let lingerTimer = 0;
  let sceneOnStage = "";
  let choreVersion = 0;
  let usesKeys = false;

  const isSolo = () => session.view.seats.length === 1 && session.mine.length === 1;
  /** @param {number} seat */
  async function giveUp(seat) {
    const { round } = session.view.state;
    const words =
      session.mine.length > 1
        ? t("{name} gives up.", { name: session.name(seat) })
        : t("Giving up this card…");
    const isMeant = await afterChanceToUndo(words, UNDO_MS);
    const { state } = session.view;
    const isStillTrying = state.round === round && state.progress[seat]?.time === null;
    if (isMeant && isStillTrying) await session.act(seat, { type: "give_up", round });
  }

  /** @param {Result[]} results */
  function linger(results) {
    lingering = results;
    const isMissed = isSolo() && results[0].time === null;
    const moveOn = () => {
      lingering = null;
      show();
      const { status, winners, state } = session.view;
      const cheered = session.mine.length ? session.mine : winners;
      if (status === "over")
        celebrate(
          !challenge.isLost && cheered.some((seat) => winners.includes(seat) && state.scores[seat] > 0),
        );
    };
    clearTimeout(lingerTimer);
    lingerTimer = setTimeout(moveOn, isMissed ? ANSWER_MS : RESULT_MS);
    sendCards(results, stage.mats);
    awardRound(session, results);
    if (session.mine.length && session.view.status !== "over") showNews(TREASURES, CALL_MS);
  }

  /** Cards change only from one scene to the next, so that nothing disturbs a drag. */
  function showCards() {
    const { state, options } = session.view;
    const scene = lingering ? "result" : JSON.stringify([session.mine, state.round, state.cards]);
    if (scene === sceneOnStage) return;
    sceneOnStage = scene;
    for (const mat of stage.mats) {
      const result = lingering?.[mat.seat];
      mat.isActive = false;
      mat.wantsOwnTiles = Boolean(options.own_tiles?.[mat.seat]);
      mat.show(result ?? state.cards[mat.seat], result?.solution);
    }
    if (lingering) stage.clearMats();
    else if (isRacing(session) || stage.tiles.every((tile) => !tile.slot.size)) stage.scatter();
    else stage.arrange();
    if (lingering || !isRacing(session)) return;
    play(session.view.seats.length > 1 ? "call" : "draw");
    for (const mat of stage.mats) announce(mat.description());
  }

  function showMats() {
    const { state } = session.view;
    const here = stage.mats.map((mat) => mat.seat);
    stage.elsewhere = state.progress.flatMap((progress, seat) =>
      here.includes(seat) ? [] : (progress?.laid ?? []),
    );
    for (const mat of stage.mats) {
      const progress = lingering ? null : state.progress[mat.seat];
      const isMine = session.mine.includes(mat.seat);
      mat.isActive = isMine && progress?.time === null && !progress.gave_up;
      if (!isMine || !session.connectionOf(mat.seat).isBusy) stage.restore(mat, progress?.laid ?? []);
      if (stage.mats.length === 1) continue;
      render(
        mat.corner,
        html("span", { class: "sitter" }, session.face(mat.seat), html("bdi", {}, session.name(mat.seat))),
        html("b", { class: "count", "aria-hidden": "true" }),
        mat.isActive &&
          html(
            "button",
            {
              "data-key": "give-up",
              "aria-label": t("Give up"),
              title: t("Give up"),
              onclick: once(() => giveUp(mat.seat)),
            },
            icon("flag"),
          ),
      );
    }
    stage.paint();
  }

  /** Alone, the page draws and calls for the player. The stopwatch must not start on a hidden page. */
  function playSoloChores() {
    const { state, status, version } = session.view;
    const link = session.connectionOf(0);
    if (status !== "playing" || lingering || document.hidden || link.isBusy || choreVersion === version)
      return;
    if (page.isInRoom && state.round === 1) return; // the room turns all first cards over together
    const mayDraw = state.phase === "draw" && state.stage === null;
    if (!mayDraw && state.phase !== "call") return;
    choreVersion = version;
    // Another tab may have done the same a moment sooner, which is no trouble.
    link.act(mayDraw ? { type: "draw", pile: state.open_piles[0] } : { type: "call" }).catch(() => {});
  }

  function show() {
    const { view } = session;
    const { state, status, seats } = view;
    if (isSolo() && !page.isInRoom) recordSolo(view, before);
    for (const seat of seats.length > 1 ? session.mine : []) {
      const player = session.sitters.get(seat);
      if (player && (state.cards[seat] || roundsPlayed(view)))
        recordSide(view.id, state.levels[seat], player);
    }
    stage.seat(session.mine.length ? session.mine : [...seats.keys()]);
    for (const mat of stage.mats) mat.pattern = session.outfit(mat.seat).tiles ?? "";
    if (before && roundsPlayed(view) > roundsPlayed(before)) linger(state.results.at(-1) ?? []);
    if (isRacing(session)) lingering = null;
    for (const [index, seat] of (before ? newlyFinished(before, view) : []).entries()) {
      cardFinished(session, stage, moods, seat, !index && before?.state.first === null);
    }
    if (status === "playing" && before?.status !== status && state.round === 1) greet(session, moods);

    const isOver = status === "over" && !lingering;
    byId("stage").hidden = isOver;
    byId("results").hidden = !isOver;
    if (challenge.isOn) challenge.write().catch(report);
    if (isOver) showResults(session, challenge.isOn ? challenge.results() : null);
    if (isOver && session.mine.length) showNews(TREASURES, FANFARE_MS);
    byId("main").dataset.status = isOver || status !== "over" ? status : "playing";
    if (isOver) {
      for (const mat of stage.mats) mat.isActive = false;
    } else {
      showCards();
      showMats();
    }
    showReactions();
    showScoreboard();
    render(stage.overlay, ...(lingering ? [] : betweenRaces(session)));
    setText(byId("headline"), lingering ? roundNews(session, lingering) : headline(session));
    setText(byId("round"), isOver ? "" : roundName(session, lingering ? roundsPlayed(view) : state.round));

    const isTrying = stage.mats.some((mat) => mat.isActive);
    byId("give-up").hidden = !isTrying || stage.mats.length > 1;
    byId("hint").hidden = !isTrying || !isSolo() || Boolean(page.isInRoom) || challenge.isOn;
    byId("stop").hidden = !isSolo() || state.stage === null || status === "over";
    const mustAct = state.phase === "call" ? state.starter : state.to_draw;
    session.showTurn(status === "playing" && (isTrying || session.mine.includes(mustAct ?? -1)));
    byId("rematch").classList.toggle("primary", !challenge.isOn);
    if (challenge.isOn) render(byId("rematch"), icon("again"), html("span", {}, t("A new challenge")));
    if (isSolo()) {
      hints.show();
      playSoloChores();
    }
    showCount(session);
    guide();
    if (usesKeys) guideFocus();
    before = view;
  }

  session.terms = () => terms(session.view);
  session.again = () =>
    challenge.isOn ? playNewChallenge(transport) : session.view.options.daily && playDaily(transport, true);
  session.rematchOptions = () => (session.view.state.stage === null ? null : { practice: practiceStage() });
  session.moment = () => `${session.view.state.round} ${isRacing(session)}`;
  onHint(() => hints.next());
  onClicks({
    "give-up": () => giveUp(session.mine[0]),
    stop: () => session.act(0, { type: "stop" }),
  });
  for (const change of ["visibilitychange", "outfitchange"])
    addEventListener(change, () => session.view && show());
  for (const input of ["keydown", "pointerdown"]) {
    addEventListener(input, () => {
      usesKeys = input === "keydown";
    });
  }
  setInterval(() => {
    showCount(session);
    if (challenge.hasMoved(lingering?.[0])) showScoreboard();
  }, 100);
}
