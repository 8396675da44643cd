// What the computers say.
import { t } from "../../../web/static/page/i18n.js";

/** By level: before a game, when it has won, and when it has lost. */
const lines = () => [
  [
    t("I take my time."),
    t("A snail won! Nobody will believe it."),
    t("Whoosh! You are much too quick for me."),
  ],
  [
    t("No hurry, friend."),
    t("Splash! That was fun. Shall we go again?"),
    t("What a splash you made! Well done."),
  ],
  [
    t("I never forget a tile."),
    t("Toot toot! You will remember them next time."),
    t("I shall never forget that game. Bravo!"),
  ],
  [t("Ready, steady…"), t("First by a stripe! That was a good race."), t("You have earned your stripes!")],
  [t("Catch me if you can!"), t("Zoom! But I had to run for it."), t("You caught a cheetah! Amazing.")],
];

/** @param {number} level */
export const greeting = (level) => lines()[level - 1][0];

/** A shared win is nobody's. @param {number} level @param {boolean | null} hasWon Whether the computer has. */
export const farewell = (level, hasWon) =>
  hasWon === null ? t("Good game! I liked playing with you.") : lines()[level - 1][hasWon ? 1 : 2];
