// Who is playing: choosing a player, and making a new one.

import { mine } from "../model/player_data.js";
import { ANIMALS, animalOf, enrol, freshProfile, profiles, switchTo } from "../model/profiles.js";
import { setBusy } from "../page/busy_indicator.js";
import { pictureChoices } from "../page/choices.js";
import { byId, typed } from "../page/dom.js";
import { saveMyLanguage, useMyLanguage } from "../page/language.js";
import { navigate } from "../page/navigation.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { animalFace, profileFace } from "../players/faces.js";
import { animalName, cleanName, nameOf } from "../players/names.js";
import { requestPersistentStorage } from "../players/persistence.js";

/** @import { PlayerData } from "../model/player_data.js" */

/** Every setting is the player's own, the language too, so the page starts afresh. @param {PlayerData} profile */
export async function handOverTo(profile) {
  const before = mine();
  if (profiles().some(({ slot }) => slot === before.slot)) saveMyLanguage();
  switchTo(profile);
  useMyLanguage();
  setBusy("leaving", true);
  if (await navigate.reload()) return;
  // The page still shows the player that it had, so what is done on it stays theirs.
  if (profiles().some(({ slot }) => slot === before.slot)) switchTo(before);
  setBusy("leaving", false);
}

/** @param {PlayerData[]} shown */
export const faceButtons = (shown) =>
  shown.map((profile) =>
    html(
      "button",
      {
        type: "button",
        class: "pick",
        "data-key": profile.slot,
        "aria-pressed": `${profile.slot === mine().slot}`,
        onclick: () => profile.slot === mine().slot || handOverTo(profile),
      },
      profileFace(profile),
      html("bdi", {}, nameOf(profile)),
    ),
  );

/** @param {string} id @param {string} chosen @param {(animal: string) => unknown} onChoose */
export function showAnimals(id, chosen, onChoose) {
  const choices = ANIMALS.map((value) => ({ value, label: animalName(value), picture: animalFace(value) }));
  render(byId(id), ...pictureChoices(id, choices, chosen, onChoose));
}

/** A player who has never chosen a picture can do so as they join. @param {() => unknown} [onChoose] */
export function offerMyAnimal(onChoose, offered = animalOf(mine())) {
  const show = () =>
    showAnimals("my-animal", mine().getSetting("face", offered), (animal) => {
      mine().setSetting("face", animal);
      show();
      onChoose?.();
    });
  byId("my-animal").hidden = Boolean(mine().getSetting("face", ""));
  if (!byId("my-animal").hidden) show();
}

export function offerNewPlayer() {
  const taken = profiles().map(animalOf);
  /** @type {string} */
  let animal = ANIMALS.find((each) => !taken.includes(each)) ?? ANIMALS[0];
  showAnimals("new-face", animal, (chosen) => {
    animal = chosen;
  });
  byId("new-player").addEventListener(
    "submit",
    once(() => {
      const profile = freshProfile();
      profile.setSetting("face", animal);
      profile.setSetting("name", cleanName(typed("new-name", HTMLInputElement).value));
      enrol(profile);
      requestPersistentStorage();
      typed("new-player", HTMLDialogElement).close();
      return handOverTo(profile);
    }),
  );
}

/** In the bar of a page that starts games. */
export function showMe() {
  render(byId("me"), profileFace(), html("bdi", {}, nameOf()));
}
