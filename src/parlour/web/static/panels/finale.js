// The end of a game, as both games stage it.

import { t } from "../page/i18n.js";
import { icon, stars } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { html } from "../page/render.js";
import { play } from "../page/sound.js";
import { confetti } from "../page/sparks.js";

/** @param {boolean} hasWon */
export function celebrate(hasWon) {
  play(hasWon ? "win" : "gentle");
  if (hasWon) confetti();
}

/** A seat's face, with a crown if it won. Nobody looks sad.
 * @param {import("../session/session.js").Session<any>} session @param {number} seat */
export function onStage(session, seat, hasWon = session.view.winners.includes(seat)) {
  return html(
    "span",
    { class: hasWon ? "crowned" : "uncrowned" },
    hasWon && icon("crown"),
    session.face(seat, hasWon ? "cheer" : "calm"),
  );
}

/** The stars of the step that was just played, which lead to the journey. @param {string} game @param {number} count */
export const starsOnJourney = (game, count) =>
  html(
    "a",
    { id: "to-journey", class: "button", href: navigate.linkTo(`/${game}/journey`) },
    stars(count),
    icon("map"),
    html("span", { class: "unseen" }, t("Journey")),
  );

/** What a computer says when the game is over. @param {boolean} hasWon Whether it did. */
export const lastWords = (hasWon) =>
  hasWon ? t("Good game! I liked playing with you.") : t("You got me! Well played.");
