// How long a game is, as pictures.
import { pictureChoices } from "../../../../web/static/page/choices.js";
import { t } from "../../../../web/static/page/i18n.js";
import { picture } from "../../../../web/static/page/icons.js";
import { render } from "../../../../web/static/page/render.js";
import { beadPicture } from "../board/pictures.js";
import { goalName } from "../labels.js";
import { ballsToTake, GOALS, goalId, PRINTED_RULES } from "../model/rules.js";

/** @param {HTMLElement} place @param {string} chosen @param {(id: string) => unknown} onChoose */
export function showGoals(place, chosen, onChoose, goals = GOALS) {
  const choices = goals.map((goal) => ({
    value: goalId(goal),
    label: goalName(goal),
    picture: goal === PRINTED_RULES ? picture("book") : beadPicture("x".repeat(ballsToTake(goal))),
    detail: goal.winning_lead ? t("If nothing more is taken, two balls ahead wins.") : undefined,
  }));
  render(place, ...pictureChoices("goal", choices, chosen, onChoose));
}
