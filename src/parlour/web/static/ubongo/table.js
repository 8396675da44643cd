import { byId, fill, html, refill, setText } from "../shared/dom.js";
import { remember } from "../shared/memory.js";
import { announce, once } from "../shared/notices.js";
import { play } from "../shared/sound.js";
import { minutes, t } from "../shared/words.js";
import { Session } from "../table/session.js";
import { betweenRaces } from "./piles.js";
import { showResults } from "./results.js";
import { sendCards, showSeats } from "./scoreboard.js";
import { described, tileName } from "./shapes.js";
import { Stage } from "./stage.js";
import { headline, roundName, roundNews } from "./status.js";

const RESULT_MS = 2000;
const ANSWER_MS = 3500;

/** @type {import("./scoreboard.js").Session} */
const session = new Session(render);
const stage = new Stage(byId("stage"), (mat, tiles) => {
  if (mat.isActive) session.act(mat.seat, { type: "lay", tiles, round: session.view.state.round });
});

let shown = { seats: "", scene: "", rounds: -1, first: /** @type {number | null} */ (null), hint: "" };
/** A finished round stays on show for a moment. @type {import("./scoreboard.js").Result[] | null} */
let lingering = null;
let lingerTimer = 0;
let usesKeys = false;

const isRacing = () => ["race", "count"].includes(session.view.state.phase);
const isSolo = () => session.view.seats.length === 1 && session.mine.length === 1;
/** @param {number} seat */
const giveUp = (seat) => session.act(seat, { type: "give_up", round: session.view.state.round });

/** @param {import("./scoreboard.js").Result[]} results */
function linger(results) {
  lingering = results;
  const isMissed = isSolo() && results[0].time === null;
  clearTimeout(lingerTimer);
  lingerTimer = setTimeout(
    () => {
      lingering = null;
      render();
      if (session.view.status === "over" && session.mine.some((seat) => session.view.winners.includes(seat)))
        play("win");
    },
    isMissed ? ANSWER_MS : RESULT_MS,
  );
  sendCards(results, stage.mats);
  if (isSolo() && !isMissed) play("call");
}

/** Cards change only from one scene to the next, so that nothing disturbs a drag. */
function showCards() {
  const { state, options } = session.view;
  const scene = lingering ? "result" : JSON.stringify([shown.seats, state.round, state.cards]);
  if (scene === shown.scene) return;
  shown.scene = scene;
  for (const mat of stage.mats) {
    const result = lingering?.[mat.seat];
    mat.isActive = false;
    mat.wantsOwnTiles = Boolean(options.own_tiles?.[mat.seat]);
    mat.show(result ?? state.cards[mat.seat], result?.solution);
  }
  if (lingering || isRacing() || stage.tiles.every((tile) => !tile.slot.size)) stage.scatter();
  else stage.arrange();
  if (lingering || !isRacing()) return;
  play("call");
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
    if (!isMine || !session.linkOf(mat.seat).unanswered.length) stage.restore(mat, progress?.laid ?? []);
    if (stage.mats.length === 1) continue;
    const button =
      mat.isActive &&
      html("button", { "data-key": "give-up", onclick: once(() => giveUp(mat.seat)) }, t("Give up"));
    refill(
      mat.corner,
      html("bdi", {}, session.name(mat.seat)),
      html("b", { class: "count", "aria-hidden": "true" }),
      button,
    );
  }
  stage.render();
}

function showHint() {
  const { hint, cards } = session.view.state;
  const colour = cards[0]?.colour ?? "";
  stage.mats[0].hint(hint?.cells ?? []);
  for (const tile of stage.tiles) {
    tile.element.classList.toggle("beckoning", tile.colour === colour && tile.letter === hint?.tile);
    tile.element.classList.toggle(
      "misplaced",
      tile.colour === colour && Boolean(hint?.remove.includes(tile.letter)),
    );
  }
  if (hint && shown.hint !== JSON.stringify(hint))
    announce(`${tileName(colour, hint.tile)}: ${described(hint.cells)}`);
  shown.hint = JSON.stringify(hint);
  if (hint)
    setText(
      byId("headline"),
      hint.remove.length
        ? t("Take off the crossed tile first.")
        : t("The glowing tile goes in the dotted place."),
    );
}

/** Alone, the page draws and calls for the player. The stopwatch must not start on a hidden page. */
function playSoloChores() {
  const { state, status } = session.view;
  if (state.stage !== null) remember("ubongo.stage", state.stage);
  if (status !== "playing" || lingering || document.hidden || session.linkOf(0).unanswered.length) return;
  // Another tab may have done the same a moment sooner, which is no trouble.
  const quietly = (/** @type {object} */ action) =>
    session
      .linkOf(0)
      .act(action)
      .catch(() => {});
  if (state.phase === "call") quietly({ type: "call" });
  else if (state.phase === "draw" && state.stage === null)
    quietly({ type: "draw", pile: state.open_piles[0] });
}

function tick() {
  if (!session.view) return;
  const { state, options } = session.view;
  const left = state.count_ends === null ? null : Math.max(state.count_ends - session.now(), 1);
  const count = left === null ? "" : `${Math.max(options.count - Math.ceil(left / 1000) + 1, 1)}`;
  const counter = byId("count");
  if (count && Number(count) > Number(counter.dataset.count ?? 0)) {
    play("count");
    if (Number(count) % 5 === 0 || options.count - Number(count) < 3) announce(count);
  }
  counter.dataset.count = count;
  setText(counter, count && `${count} / ${options.count}`);
  for (const each of document.querySelectorAll(".corner .count")) setText(each, count);
  if (state.stopwatch !== null)
    setText(counter, minutes(state.stopwatch + (isRacing() ? session.now() - state.since : 0)));
}

/** Whoever plays by keyboard finds the focus on what they can do next. */
function guideFocus() {
  const focused = document.activeElement;
  const isLost = focused === document.body || Boolean(focused?.matches(".tile[tabindex='-1'], :disabled"));
  const next = document.querySelector(".overlay button:enabled, .tile[tabindex='0']");
  if (usesKeys && isLost && next instanceof HTMLElement) next.focus();
}

function render() {
  const { state, status, seats } = session.view;
  const atThisScreen = session.mine.length ? session.mine : seats.map((_, seat) => seat);
  if (shown.seats !== `${atThisScreen}`) stage.seat(atThisScreen);
  const rounds = state.round - Number(status !== "over");
  if (shown.rounds >= 0 && rounds > shown.rounds) linger(state.results.at(-1) ?? []);
  if (isRacing()) lingering = null;
  if (state.first !== null && shown.first === null) play("call");
  shown = { ...shown, seats: `${atThisScreen}`, rounds, first: state.first };

  const isOver = status === "over" && !lingering;
  byId("stage").hidden = isOver;
  if (isOver && byId("results").hidden) showResults(session);
  byId("results").hidden = !isOver;
  byId("main").dataset.status = isOver || status !== "over" ? status : "playing";
  showCards();
  showMats();
  showSeats(session, lingering);
  if (lingering) fill(stage.overlay);
  else refill(stage.overlay, ...betweenRaces(session));
  setText(byId("headline"), lingering ? roundNews(session, lingering) : headline(session));
  setText(byId("round"), isOver ? "" : roundName(session, lingering ? rounds : state.round));

  const isTrying = stage.mats.some((mat) => mat.isActive);
  byId("give-up").hidden = !isTrying || stage.mats.length > 1;
  byId("hint").hidden = !isTrying || !isSolo();
  byId("stop").hidden = !isSolo() || state.stage === null || status === "over";
  const mustAct = state.phase === "call" ? state.starter : state.to_draw;
  session.showTurn(status === "playing" && (isTrying || session.mine.includes(mustAct ?? -1)));
  if (isSolo()) {
    showHint();
    playSoloChores();
  }
  tick();
  guideFocus();
}

byId("give-up").addEventListener(
  "click",
  once(() => giveUp(session.mine[0])),
);
for (const type of ["hint", "stop"])
  byId(type).addEventListener(
    "click",
    once(() => session.act(0, { type })),
  );
addEventListener("visibilitychange", () => session.view && render());
for (const input of ["keydown", "pointerdown"]) {
  addEventListener(input, () => {
    usesKeys = input === "keydown";
  });
}
setInterval(tick, 100);
