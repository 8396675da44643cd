import { byId, onEachVisit } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { showStarCount } from "../../../../web/static/page/icons.js";
import { html, render } from "../../../../web/static/page/render.js";
import { todays } from "../../../../web/static/panels/today.js";
import { summaries } from "../../../../web/static/panels/waiting.js";
import { computerLook, figure } from "../../../../web/static/players/faces.js";
import { beadPicture, beads, smallBoard } from "../board/pictures.js";
import { goalName, written } from "../labels.js";
import { solvedPuzzles } from "../model/progress.js";
import { todaysPuzzle } from "../model/puzzles.js";
import { updateRating } from "../model/ratings.js";
import { ballsToTake, goalId, rulesFor, SHORT_GAME, WHOLE_GAME, winsAsPrinted } from "../model/rules.js";
import { PASS } from "../model/squares.js";
import { chosenLevel, chosenOptions, chosenRules, chosenSide, levelOf, playComputer } from "../opponent.js";
import { TREASURES } from "../treasures.js";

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

todays.trap = () => ({
  name: t("Today’s puzzle"),
  picture: () =>
    html(
      "span",
      { class: "riddle", "aria-hidden": "true" },
      ...beads("ox"),
      html("span", { class: "bead place" }),
    ),
  isDone: solvedPuzzles().has(todaysPuzzle()),
  begin: () => "/trap/puzzles?daily",
});

const otherGoal = () => goalId(winsAsPrinted(chosenRules()) ? SHORT_GAME : WHOLE_GAME);

function show() {
  render(byId("trap-rival"), figure(computerLook("trap", levelOf(chosenLevel()))));
  showStarCount(byId("trap-stars"), TREASURES.stars());
  const other = rulesFor(otherGoal(), false);
  render(byId("trap-other"), beadPicture("x".repeat(ballsToTake(other))), html("span", {}, goalName(other)));
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  const play = (rules = chosenRules()) => playComputer(transport, chosenSide(), chosenOptions(rules));
  onClicks({ "trap-computer": () => play(), "trap-other": () => play(chosenRules(otherGoal())) });
  const refresh = () => {
    show();
    // With no server to be reached, the face from before will do.
    updateRating(transport, "games").then(show, () => {});
  };
  addEventListener("progress", refresh);
  onEachVisit(refresh);
}
