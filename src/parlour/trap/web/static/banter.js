// What the computers say. Each one's greeting tells its style, which is in `engine/styles.py`.
import { t } from "../../../web/static/page/i18n.js";

/** @param {number} level */
export const greeting = (level) =>
  [
    t("Peep! I like to come and have a look."),
    t("Boing! I love a long leap."),
    t("I like to go sideways."),
    t("Small steps are best."),
    t("We sheep stay together."),
    t("Forwards, always forwards!"),
    t("I keep to the edges."),
    t("I always have a trap in mind."),
    t("The middle is the place to be."),
    t("I see far ahead. Show me your best!"),
  ][level - 1];

export const onTaking = () => [
  t("Got you! Your turn to trap me."),
  t("Snap! Keep going."),
  t("That one was hard to see."),
];

export const onLosing = () => [t("Ouch! Good move."), t("Oh, well spotted!"), t("Clever you!")];

/** By level, what it says when it has won, and when it has lost. */
const lastWords = () => [
  [t("Peep peep, I won! Shall we go again?"), t("Peep! You are so clever!")],
  [t("Boing, boing, hooray! Your turn next time."), t("What a leap! You won.")],
  [t("Snip snap, that one is mine! Again?"), t("You got past my claws. Well done!")],
  [t("Slow and steady wins. You will get there too."), t("You were one step ahead. Well played.")],
  [t("Baa-rilliant! But you kept me busy."), t("You split my flock. Well played!")],
  [t("Ha, full steam ahead! You stood firm, though."), t("You stopped a bull! I am impressed.")],
  [t("Squeak! Small, but smart. One more?"), t("You found my hiding place. Bravo!")],
  [t("Right into my trap! You will see it next time."), t("Outfoxed! I take my hat off to you.")],
  [t("Whoo, a fine game. I was only a little wiser."), t("Whoo! Today I have learnt from you.")],
  [t("Roar! The peak is still mine. Come back soon."), t("You beat a dragon! The peak is yours.")],
];

/** A draw is nobody's win. @param {number} level @param {boolean | null} hasWon Whether the computer has. */
export const farewell = (level, hasWon) =>
  hasWon === null ? t("Good game! I liked playing with you.") : lastWords()[level - 1][hasWon ? 0 : 1];
