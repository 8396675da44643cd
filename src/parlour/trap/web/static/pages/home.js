import { byId, onEachVisit } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { html, render } from "../../../../web/static/page/render.js";
import { showStarCount } from "../../../../web/static/panels/journey.js";
import { summaries } from "../../../../web/static/panels/waiting.js";
import { computerFace } from "../../../../web/static/players/faces.js";
import { beadPicture, smallBoard } from "../board/pictures.js";
import { starsByStep } from "../journey.js";
import { goalName, written } from "../labels.js";
import { ballsToTake, GOALS } from "../model/rules.js";
import { PASS } from "../model/squares.js";
import {
  chosenLevel,
  chosenOptions,
  chosenRules,
  chosenSide,
  goalId,
  levelOf,
  playComputer,
} from "../opponent.js";

summaries.trap = (/** @type {import("../types.js").TrapView} */ { state }, seat) => {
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

/** The player's rules, with the goal that they have not chosen. */
const otherRules = () => chosenRules(GOALS.map(goalId).find((id) => id !== goalId(chosenRules())));

function show() {
  render(byId("trap-rival"), computerFace("trap", levelOf(chosenLevel())));
  showStarCount(byId("trap-stars"), starsByStep());
  render(
    byId("trap-other"),
    beadPicture("x".repeat(ballsToTake(otherRules()))),
    html("span", {}, goalName(otherRules())),
  );
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  const play = (rules = chosenRules()) => playComputer(transport, chosenSide(), chosenOptions(rules));
  onClicks({ "trap-computer": () => play(), "trap-other": () => play(otherRules()) });
  addEventListener("progress", show);
  onEachVisit(show);
}
