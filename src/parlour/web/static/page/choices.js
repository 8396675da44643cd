import { html } from "./render.js";

/** @typedef {{value: string, label: string, picture?: Node, detail?: string}} Choice */

/** Radio buttons that look like pictures.
 * @param {string} name @param {Choice[]} choices @param {string} chosen @param {(value: string) => unknown} onChoose */
export const pictureChoices = (name, choices, chosen, onChoose) =>
  choices.map(({ value, label, picture, detail }) =>
    html(
      "label",
      { class: "pick", "data-key": value, title: detail },
      html("input", {
        type: "radio",
        name,
        value,
        checked: value === chosen,
        onchange: () => onChoose(value),
      }),
      picture,
      html("bdi", {}, label),
    ),
  );
