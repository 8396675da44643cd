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
