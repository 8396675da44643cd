// Help at a table: hints when asked, a hand for a newcomer, and a way to finish for whoever drifts to a draw.

import { lessonStars } from "../../../../web/static/model/lessons.js";
import { isExperienced } from "../../../../web/static/model/profiles.js";
import { computerLevel, gamesOf } from "../../../../web/static/model/results.js";
import { stopDemonstrating } from "../../../../web/static/page/demonstration.js";
import { isTicked } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { rulesIn } from "../model/rules.js";
import { ballCount, quietPlies } from "../model/squares.js";
import { isMyTurn } from "./controls.js";
import { firstStep, LAST_STEP, showHint, showSlide } from "./hints.js";

const DRIFT_PLIES = 30;
const FIRST_SLIDES = ["e1e4", "e9e6", "d1d4", "d9d6"];

export class Coach {
  /** What it says of the position on the board. */ words = "";
  /** @type {import("../types.js").Hint | null} */ #hint = null;
  #step = 0;
  #isAsked = false;
  #isNew = !isExperienced() && !gamesOf("trap").length;

  /** @param {import("../shared.js").Session} session @param {import("../board/board.js").Board} board
   * @param {boolean} isQuiet Whether it speaks only when asked. */
  constructor(session, board, isQuiet) {
    this.isQuiet = isQuiet;
    this.session = session;
    this.board = board;
  }

  get mayHint() {
    return this.session.mine.length === 1 && this.session.view.seats.some(computerLevel);
  }

  #isDrifting() {
    const { state } = this.session.view;
    const isAhead = ballCount(state.fen, state.turn) > ballCount(state.fen, 1 - state.turn);
    const canBeDrawn = state.plies_to_draw !== null;
    return isAhead && canBeDrawn && (state.repetitions > 1 || quietPlies(state.fen) >= DRIFT_PLIES);
  }

  /** The first slide, and then the first capture that is worth making. */
  async #showTheWay() {
    const { state, options } = this.session.view;
    const canTake = Object.keys(state.captures).length > 0;
    const slide = state.moves.length < 2 && FIRST_SLIDES.find((move) => state.legal.includes(move));
    if (canTake && ballCount(state.fen, 1 - state.turn) === ballCount(options.fen, 1 - state.turn)) {
      const hint = await this.#askForHint();
      if (hint && hint.move in state.captures && this.#volunteer(hint))
        this.words = t("You can take something. Follow the arrow!");
    } else if (slide && !lessonStars("trap")) {
      this.words = t("Slide any of your balls in a straight line.");
      showSlide(this.board, slide);
    }
  }

  async meetPosition() {
    this.words = "";
    this.#hint = null;
    this.#isAsked = false;
    stopDemonstrating();
    if (this.session.view.status === "over") this.board.set({ arrows: [], marked: [], glowing: null });
    if (this.isQuiet || !isMyTurn(this.session) || !isTicked("trap-coach")) return;
    if (this.#isDrifting()) {
      this.words = t("You are ahead! To finish, bring your balls close and make two threats at once.");
      const hint = this.mayHint && (await this.#askForHint());
      if (hint) this.#volunteer(hint);
    } else if (this.#isNew && this.mayHint) {
      await this.#showTheWay();
    }
  }

  /** Show a whole hint, unless the player has begun to ask for it step by step.
   * @param {import("../types.js").Hint} hint */
  #volunteer(hint) {
    if (this.#isAsked) return false;
    this.#hint = hint;
    this.#step = LAST_STEP;
    showHint(this.board, hint, LAST_STEP);
    return true;
  }

  /** Null if the position has changed meanwhile. */
  async #askForHint() {
    const { state, options } = this.session.view;
    const hint = await this.session.transport.ask("trap/hint", {
      fen: options.fen,
      moves: state.moves,
      ...rulesIn(options),
    });
    return state.fen === this.session.view.state.fen && this.board.legalMoves.length ? hint : null;
  }

  async hint() {
    this.#isAsked = true;
    if (this.#hint) this.#step++;
    else {
      const hint = await this.#askForHint();
      if (!hint) return;
      this.#hint = hint;
      this.#step = firstStep(hint);
      this.board.set({ arrows: [] });
    }
    this.words = showHint(this.board, this.#hint, this.#step);
  }
}
