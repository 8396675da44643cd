// The few pictures that people can send each other. There are no words of their own.
import { getSetting } from "../model/player_data.js";
import { t } from "../page/i18n.js";
import { html } from "../page/render.js";
import { animalFace, iconFace } from "./faces.js";

/** @typedef {import("../types.js").React["reaction"]} Reaction */

/** @returns {Record<Reaction, {words: string, mood: import("./faces.js").Mood, sign?: string}>} */
export const reactions = () => ({
  hello: { words: t("Hello!"), mood: "cheer", sign: "wave" },
  bravo: { words: t("Well played!"), mood: "cheer", sign: "star" },
  heart: { words: t("Thank you!"), mood: "cheer", sign: "heart" },
  hooray: { words: t("Hooray!"), mood: "cheer" },
  oops: { words: t("Oops!"), mood: "wince" },
  hmm: { words: t("Hmm…"), mood: "think" },
});

export const showsReactions = () => getSetting("setting.shows-reactions", true);

/** @param {Reaction} name @param {string | null | undefined} animal The sender's. */
export function reactionPicture(name, animal) {
  const { words, mood, sign } = reactions()[name];
  const picture = sign ? iconFace(sign) : animalFace(animal ?? "panda", mood);
  return html("span", { class: "reaction", "data-reaction": name }, picture, html("span", {}, words));
}

/** @param {string | null | undefined} animal @param {(name: Reaction) => unknown} onChoose
 * @param {(name: Reaction) => Record<string, string | boolean>} more A button's other attributes. */
export const reactionButtons = (animal, onChoose, more) =>
  /** @type {Reaction[]} */ (Object.keys(reactions())).map((name) =>
    html(
      "button",
      { class: "pick", "data-key": name, onclick: () => onChoose(name), ...more(name) },
      reactionPicture(name, animal),
    ),
  );
