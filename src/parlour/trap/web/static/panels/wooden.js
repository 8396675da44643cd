// A table that follows a wooden board: it says what the hands must do there, and keeps showing it.
import { computerLevel } from "../../../../web/static/model/results.js";
import { callOut } from "../../../../web/static/page/calling.js";
import { byId } from "../../../../web/static/page/dom.js";
import { counted, listed, t } from "../../../../web/static/page/i18n.js";
import { keepAwake } from "../../../../web/static/page/wake_lock.js";
import { rulesIn } from "../model/rules.js";
import { PASS, placeOf } from "../model/squares.js";

/** @param {string} move @param {boolean} isFlipped */
function wayOf(move, isFlipped) {
  const [[fromFile, fromRank], [toFile, toRank]] = [move.slice(0, 2), move.slice(2)].map(placeOf);
  const [right, away] = [toFile - fromFile, toRank - fromRank].map((steps) => (isFlipped ? -steps : steps));
  const sideways = right > 0 ? t("to your right") : t("to your left");
  const way = right ? sideways : away > 0 ? t("away from you") : t("towards you");
  return counted("{count} hole {way}", "{count} holes {way}", Math.abs(right + away), { way });
}

/** @param {string[]} squares */
const lifting = (squares) => (squares.length ? t("Lift: {squares}.", { squares: listed(squares) }) : "");

export class Wooden {
  /** What is to be done on the wood now. */ words = "";
  /** How many plies had been played when it last looked. */ #plies = -1;

  /** @param {import("../shared.js").Session} session @param {import("../board/board.js").Board} board */
  constructor(session, board) {
    this.session = session;
    this.board = board;
    byId("detail").removeAttribute("data-read");
    byId("detail").classList.add("called");
    keepAwake();
  }

  /** The computer answers before the player has lifted what they took. @param {number} ply Of the computer's move. */
  async #takenBefore(ply) {
    const { state, options } = this.session.view;
    const line = { fen: options.fen, moves: state.moves.slice(0, ply), ...rulesIn(options) };
    return (await this.session.transport.ask("trap/position", line)).captured;
  }

  async show() {
    const { state, seats } = this.session.view;
    const [ply, plies, before] = [
      state.moves.findLastIndex((each) => each !== PASS),
      state.moves.length,
      this.#plies,
    ];
    if (plies === before) return;
    this.#plies = plies;
    if (plies < before) {
      this.words = t("Put the balls back as the screen shows them.");
      return callOut(this.words);
    }
    const [move, mover] = [state.moves[ply], state.turn ^ ((plies - ply) % 2)];
    const isComputers = ply >= 0 && computerLevel(seats[mover]) > 0;
    const earlier = isComputers ? await this.#takenBefore(ply) : [];
    if (plies !== this.#plies) return;
    const slide =
      isComputers &&
      t("Move {name}’s ball from {from} to {to}: {way}.", {
        name: this.session.name(mover),
        from: move.slice(0, 2),
        to: move.slice(2),
        way: wayOf(move, this.board.isFlipped),
      });
    const news = [slide, lifting(state.captured)].filter(Boolean).join(" ");
    const all = `${lifting(earlier)} ${news}`.trim();
    this.words = all || t("Tap each move that is played on the wooden board.");
    this.board.set({
      arrows: isComputers ? [{ move, kind: "good" }] : [],
      marked: [...earlier, ...state.captured],
    });
    if (before >= 0 && news) callOut(before === ply ? news : all, !isComputers);
  }
}
