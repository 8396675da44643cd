// The page at which a game's link arrives: reading it, and saying in plain words what it is.
import { codeIn } from "../model/link_codes.js";
import { mine } from "../model/player_data.js";
import { ANIMALS, animalOf, isBlank, profiles } from "../model/profiles.js";
import { Refusal } from "../model/refusal.js";
import { whileBusy } from "../page/busy_indicator.js";
import { byId, setText, typed } from "../page/dom.js";
import { valueIn } from "../page/forms.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { iconFace } from "../players/faces.js";
import { animalName, cleanName, nameOf } from "../players/names.js";
import { outfitToSend } from "../players/outfit.js";
import { faceButtons, offerMyAnimal } from "./player_picker.js";

/** If its work returns an address, the page goes there. @typedef {{id: string, words: string, work: () => unknown}} Way */

export const myself = () => ({ name: nameOf(), animal: animalOf(mine()), outfit: outfitToSend() });

/** @param {Node[]} pictures @param {string} title @param {string} words @param {Way[]} ways The first is the usual one. */
export function tell(pictures, title, words, ways = []) {
  render(byId("link-picture"), ...pictures);
  setText(byId("link-title"), title);
  setText(byId("link-words"), words);
  byId("link-paste").hidden = byId("link-join").hidden = true;
  const buttons = ways.map(({ id, words, work }, index) =>
    html(
      "button",
      { id, class: !index && "primary big", onclick: once(work) },
      !index && icon("play"),
      words,
    ),
  );
  render(byId("link-ways"), ...buttons);
}

/** Whoever is new here gives a name and a picture first. It starts as another than the sender's.
 * @param {string | null} sendersAnimal @param {() => unknown} begin It may return an address. */
export function askWhoPlays(sendersAnimal, begin) {
  const offered = ANIMALS.find((each) => each !== sendersAnimal && isBlank(mine())) ?? animalOf(mine());
  const [form, field] = [typed("link-join", HTMLFormElement), typed("join-name", HTMLInputElement)];
  form.hidden = false;
  byId("link-name").hidden = Boolean(mine().getSetting("name", ""));
  field.placeholder = animalName(offered);
  offerMyAnimal(() => {
    field.placeholder = nameOf();
  }, offered);
  if (profiles().length > 1 || !isBlank(mine())) render(byId("join-as"), ...faceButtons(profiles()));
  form.onsubmit = once(() => {
    if (!mine().getSetting("face", "")) mine().setSetting("face", offered);
    if (cleanName(field.value)) mine().setSetting("name", cleanName(field.value));
    return begin();
  });
}

/** @param {(code: string) => Promise<string | void>} open It shows what the link is, or returns where to go. */
export function listenForLinks(open) {
  /** @param {string} title @param {string} words */
  function offerPasting(title, words) {
    tell([iconFace("link")], title, words);
    byId("link-paste").hidden = false;
  }

  /** @param {string} code */
  async function arrive(code) {
    tell([iconFace("link")], t("Opening the link…"), "");
    try {
      const address = await whileBusy(open(code));
      if (address) await navigate.go(address);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      offerPasting(t("This link does not open"), error.message);
    }
  }

  function lookInAddress() {
    if (location.hash.length > 1) arrive(codeIn(location.hash));
    else offerPasting(t("Open a link"), t("Copy the link from the message, and paste it here."));
  }

  byId("link-paste").addEventListener(
    "submit",
    once(() => {
      const code = codeIn(valueIn("pasted-link"));
      navigate.replaceState(null, `#${code}`);
      return arrive(code);
    }),
  );
  addEventListener("hashchange", lookInAddress);
  // Back may bring the page up as it was left, halfway through opening.
  addEventListener("pageshow", ({ persisted }) => persisted && lookInAddress());
  lookInAddress();
}
