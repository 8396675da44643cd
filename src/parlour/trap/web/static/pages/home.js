import { byId, onEachVisit } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { html, render } from "../../../../web/static/page/render.js";
import { t } from "../../../../web/static/page/words.js";
import { showStarCount } from "../../../../web/static/panels/journey.js";
import { glances } from "../../../../web/static/panels/waiting.js";
import { computerFace } from "../../../../web/static/players/faces.js";
import { beadPicture, smallBoard } from "../board/pictures.js";
import { starsByStep } from "../journey.js";
import { SHORT_GAME } from "../model/rules.js";
import { BALLS, PASS } from "../model/squares.js";
import { chosenGoal, chosenLevel, chosenOptions, chosenSide, levelOf, playComputer } from "../opponent.js";
import { goalName, written } from "../words.js";

glances.trap = (/** @type {import("../types.js").TrapView} */ { state }, seat) => {
  const move = state.moves.findLast((each) => each !== PASS);
  const taken = state.captured.length;
  const news = [move && written(move), taken && t("{count} taken", { count: taken })];
  const isAsked = state.offer?.seat === 1 - seat;
  const offer = state.offer?.kind === "draw" ? t("offers a draw") : t("asks to take back");
  return {
    toAct: isAsked ? [seat] : [state.turn],
    picture: smallBoard(state.fen, { move, marked: state.captured, side: Math.max(seat, 0) }),
    news: isAsked ? offer : news.filter(Boolean).join(", "),
  };
};

const otherGoal = () => (chosenGoal() === SHORT_GAME ? 1 : SHORT_GAME);

function show() {
  render(byId("trap-rival"), computerFace("trap", levelOf(chosenLevel())));
  showStarCount(byId("trap-stars"), starsByStep());
  render(
    byId("trap-other"),
    beadPicture("x".repeat(BALLS - otherGoal())),
    html("span", {}, goalName(otherGoal())),
  );
}

/** @param {import("../seam.js").Transport} transport */
export function start(transport) {
  /** @param {number} lose_at */
  const play = (lose_at) => playComputer(transport, chosenSide(), { ...chosenOptions(), lose_at });
  onClicks({ "trap-computer": () => play(chosenGoal()), "trap-other": () => play(otherGoal()) });
  addEventListener("progress", show);
  onEachVisit(show);
}
