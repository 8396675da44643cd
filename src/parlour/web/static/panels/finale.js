// The end of a game, as both games stage it.

import { t } from "../page/i18n.js";
import { icon, picture, stars } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { html } from "../page/render.js";
import { play } from "../page/sound.js";
import { confetti } from "../page/sparks.js";
import { figure } from "../players/faces.js";

/** @param {boolean} hasWon */
export function celebrate(hasWon) {
  play(hasWon ? "win" : "gentle");
  if (hasWon) confetti();
}

/** With a crown for a winner. Nobody looks sad: a loser applauds.
 * @param {import("../players/faces.js").Look} look @param {boolean} hasWon */
export const onStage = (look, hasWon) =>
  html(
    "span",
    { class: hasWon ? "crowned" : "uncrowned" },
    hasWon && icon("crown"),
    figure(look, hasWon ? (look.level ? "gloat" : "cheer") : "clap"),
  );

/** The stars of the step that was just played, which lead to the journey. @param {string} game @param {number} count */
export const starsOnJourney = (game, count) =>
  html(
    "a",
    { id: "to-journey", class: "button", href: navigate.linkTo(`/${game}/journey`) },
    stars(count),
    picture("map"),
    html("span", { class: "unseen" }, t("Journey")),
  );
