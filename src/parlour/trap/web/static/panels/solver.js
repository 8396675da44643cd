// One puzzle on the board: its moves, its hints, and the answer to a wrong move.

import { mine as player } from "../../../../web/static/model/player_data.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { pause } from "../../../../web/static/model/time.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { announce, report } from "../../../../web/static/page/notices.js";
import { play } from "../../../../web/static/page/sound.js";
import { burst } from "../../../../web/static/page/sparks.js";
import { showGuide } from "../../../../web/static/panels/guide.js";
import { showMe } from "../../../../web/static/panels/player_picker.js";
import { profileLook } from "../../../../web/static/players/faces.js";
import { SLIDE_MS } from "../board/anim.js";
import { Board } from "../board/board.js";
import { sideName, spoken, THEMES } from "../labels.js";
import { COLOURS, turnOf } from "../model/squares.js";
import { firstStep, LAST_STEP, showHint } from "./hints.js";
import { showRefutation } from "./refutation.js";

/** `slip` is a move to do better than. With no `id`, a try is not kept, and a wrong move ends it.
 * @typedef {{id?: string, fen: string, moves: string[], words: string, slip?: string,
 *   rules?: import("../model/rules.js").Rules}} Task */
/** `isHelped` if the move was shown, and `hasMissed` after any wrong move or hint.
 * @typedef {{ply: number, hints: number, isHelped: boolean, hasMissed: boolean}} Progress */

const UNTRIED = { ply: 0, hints: 0, isHelped: false, hasMissed: false };

/** @param {boolean} isShown @param {boolean} isSolved */
export function showNext(isShown, isSolved) {
  byId("next").hidden = !isShown;
  byId("hint").hidden = isSolved;
  for (const look of ["primary", "beckoning"]) byId("next").classList.toggle(look, isSolved);
}

/** @param {boolean} isHelped @param {boolean} isOwnWay */
export function celebrateSolution(isHelped, isOwnWay) {
  const praise = isOwnWay ? t("Solved! Your move is just as good.") : t("Solved!");
  setText(byId("detail"), isHelped ? t("That’s it. Solve it without help, and it counts.") : praise);
  const hadFocus = document.activeElement?.matches("#hint, #board :focus-visible");
  showNext(true, true);
  if (hadFocus) byId("next").focus();
  showGuide(profileLook(), "cheer");
  play(isHelped ? "card" : "star");
  burst(byId("board"), { count: 14, reach: 140 });
}

export class Solver {
  /** @type {Progress & {task: Task}} */ #attempt = { ...UNTRIED, task: { fen: "", moves: [], words: "" } };

  /** `on.miss` comes at a try's first wrong move or hint.
   * @param {import("../shared.js").Transport} transport
   * @param {{miss: () => unknown, solve: (progress: Progress, isOwnWay: boolean) => unknown}} on */
  constructor(transport, on) {
    this.transport = transport;
    this.on = on;
    if (document.getElementById("me")) showMe();
    showGuide(profileLook());
    this.board = new Board(byId("board"), (move) => this.#judge(move).catch(report));
  }

  /** @param {Task} task */
  begin(task) {
    this.#attempt = { ...UNTRIED, task, ...(task.id && player().draft(`puzzle ${task.id}`)) };
    this.#say("");
    showGuide(profileLook(), "think");
    this.board.set({ isFlipped: turnOf(task.fen) === 1, position: { fen: task.fen } });
    return this.#showPosition().catch(report);
  }

  /** One of the shipped puzzles. Returns it, unless another task has begun meanwhile.
   * @param {string} id @param {boolean} isKept */
  async open(id, isKept) {
    this.stop();
    const mine = this.#attempt;
    const puzzle = await withRetries(() => this.transport.ask("trap/puzzles/one", { id }, "GET"), report);
    if (mine !== this.#attempt) return null;
    const { fen, moves, theme } = puzzle;
    this.begin({ id: isKept ? id : undefined, fen, moves, words: THEMES[theme].task });
    return puzzle;
  }

  /** Whatever is under way is dropped, and the board takes no move. */
  stop() {
    this.#attempt = { ...this.#attempt };
    if (this.board.legalMoves.length) this.board.set({ position: { fen: this.board.fen } });
  }

  /** The position as it was asked, with an arrow for its move. */
  async showSolution() {
    const mine = this.#attempt;
    const { fen } = await this.#position();
    const move = mine.task.moves[mine.ply];
    if (mine === this.#attempt) this.board.set({ position: { fen }, arrows: [{ move, kind: "good" }] });
  }

  /** Only being told the move itself costs the star. */
  async hint() {
    const mine = this.#attempt;
    if (!this.board.legalMoves.length) return;
    const idea = await this.transport.ask("trap/idea", { ...this.#line(), move: mine.task.moves[mine.ply] });
    if (mine !== this.#attempt || !this.board.legalMoves.includes(idea.move)) return;
    const step = firstStep(idea) + mine.hints++;
    mine.isHelped ||= step >= LAST_STEP;
    this.#miss();
    setText(byId("detail"), showHint(this.board, idea, step));
  }

  #line() {
    const { task, ply } = this.#attempt;
    return { ...task.rules, fen: task.fen, moves: task.moves.slice(0, ply) };
  }

  #position(line = this.#line()) {
    return withRetries(() => this.transport.ask("trap/position", line), report);
  }

  /** @param {string} news */
  #say(news) {
    const { fen, words } = this.#attempt.task;
    const turn = t("{name} to move", { name: sideName(turnOf(fen)) });
    setText(byId("detail"), `${news} ${turn}. ${words}`.trim());
  }

  async #showPosition() {
    const mine = this.#attempt;
    const position = await this.#position();
    if (mine !== this.#attempt) return;
    const { moves, fen, slip } = mine.task;
    const last = moves[mine.ply - 1];
    this.board.set({
      position: { ...position, last, movable: [COLOURS[turnOf(fen)]] },
      arrows: slip ? [{ move: slip, kind: "bad" }] : [],
    });
    if (last) announce(spoken(sideName(1 - position.turn), last, position.captured));
  }

  /** A try lasts until the puzzle is solved, through any reload. */
  #keep() {
    const { task, ...progress } = this.#attempt;
    if (task.id) player().saveDraft(`puzzle ${task.id}`, progress);
  }

  #miss() {
    const isFirst = !this.#attempt.hasMissed;
    this.#attempt.hasMissed = true;
    this.#keep();
    if (isFirst) this.on.miss();
  }

  /** @param {boolean} isOwnWay */
  #finish(isOwnWay) {
    const { task, ...progress } = this.#attempt;
    if (task.id) player().saveDraft(`puzzle ${task.id}`, undefined);
    return this.on.solve(progress, isOwnWay);
  }

  /** @param {string} move */
  async #judge(move) {
    const mine = this.#attempt;
    const { moves } = mine.task;
    if (move !== moves[mine.ply]) return this.#judgeOther(move);
    if (mine.ply + 1 === moves.length) return this.#finish(false);
    this.#say(t("Good. Keep going."));
    mine.ply += 2;
    mine.hints = 0;
    this.#keep();
    await pause(this.board.animationMs(2 * SLIDE_MS));
    if (mine === this.#attempt) await this.#showPosition();
  }

  /** @param {string} move */
  async #judgeOther(move) {
    const [mine, line] = [this.#attempt, this.#line()];
    const isCurrent = () => mine === this.#attempt;
    const request = { ...line, move, solution: mine.task.moves.slice(mine.ply), slip: mine.task.slip };
    const { verdict, reply } = await withRetries(() => this.transport.ask("trap/answer", request), report);
    if (!isCurrent()) return;
    if (verdict === "good") return this.#finish(true);
    if (verdict === "worse") {
      this.#miss();
      if (!mine.task.id) return;
      setText(byId("detail"), t("Not that one."));
      const tried = { ...line, moves: [...line.moves, move] };
      if (reply) await showRefutation(this.transport, this.board, tried, reply, isCurrent);
      if (!isCurrent()) return;
    }
    this.#say(
      verdict === "worse"
        ? t("There is a better move. Try again.")
        : t("That wins too, but there is a quicker way."),
    );
    await this.#showPosition();
  }
}
