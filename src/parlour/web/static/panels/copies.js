// Keeping a copy of a player, and bringing one in from a file or a link.

import { forLink, textInFile, textInLink } from "../model/carrying.js";
import { BadCopy, isCopyOf, MOST_BYTES, mergeInto, parsed, written } from "../model/copies.js";
import { mine } from "../model/memory.js";
import { ANIMALS, enrol, freshProfile, isBlank, profiles, removedProfiles } from "../model/profiles.js";
import { today } from "../model/time.js";
import { codePicture } from "../page/codes.js";
import { byId, setText, typed } from "../page/dom.js";
import { onClicks } from "../page/forms.js";
import { place } from "../page/place.js";
import { html, render } from "../page/render.js";
import { save } from "../page/saving.js";
import { page, t } from "../page/words.js";
import { whileWorking } from "../page/working.js";
import { animalFace } from "../players/faces.js";
import { askForLastingStorage } from "../players/lasting.js";
import { animalName, nameOf, tidied } from "../players/names.js";
import { handOverTo } from "./who.js";

/** @import { Memory } from "../model/memory.js" */

/** A denser code is too fine for a camera to read off a phone. */
const MOST_IN_CODE = 1800;

/** @param {string} text */
function tell(text) {
  setText(byId("copy-news"), text);
  byId("copy-news").scrollIntoView({ block: "nearest" });
}

/** @param {unknown} fault */
function explain(fault) {
  if (!(fault instanceof BadCopy)) throw fault;
  const why = {
    foreign: t("That is not a copy of a Parlour player."),
    broken: t("That copy is damaged or cut short."),
    huge: t("That is too large to be a player: the most is {size} MB.", { size: MOST_BYTES / 1e6 }),
    newer: t("That copy is from a newer Parlour. Update this one first."),
    full: t("This browser has no room to keep that player."),
  };
  tell(`${why[fault.kind]} ${t("Nothing has changed.")}`);
}

function savePlayer() {
  const file = new Blob([written(mine())], { type: "application/json" });
  const name = nameOf().replace(/[^\p{L}\p{N}]+/gu, "-");
  save(file, `parlour-${name}-${today()}.json`);
}

/** @param {Pick<import("../transport/transport.js").Transport, "codeFor">} transport */
async function showCode(transport) {
  const link = `${page.address}/players#copy=${await forLink(written(mine()))}`;
  if (link.length > MOST_IN_CODE)
    return tell(t("There is too much to fit in a QR code. Save a file instead."));
  render(byId("player-code"), codePicture(await transport.codeFor(link), t("The link as a QR code")));
  typed("player-link", HTMLInputElement).value = link;
  byId("local-only").hidden = !page.isLocalOnly;
  typed("moving", HTMLDialogElement).showModal();
}

/** Nothing changes until someone says where the copy goes. @param {import("../model/copies.js").Copy} copy */
function offer(copy) {
  const dialog = typed("arriving", HTMLDialogElement);
  const animal = ANIMALS.find((each) => each === copy.settings.face?.[1]) ?? ANIMALS[0];
  const name = tidied(`${copy.settings.name?.[1] ?? ""}`) || animalName(animal);
  /** @param {string} id @param {Memory} profile @param {string} words */
  const button = (id, profile, words) => {
    function onclick() {
      dialog.close();
      try {
        mergeInto(copy, profile);
      } catch (fault) {
        return explain(fault);
      }
      enrol(profile);
      askForLastingStorage();
      handOverTo(profile);
    }
    return html("button", { id, class: "primary", onclick }, words);
  };
  const same = [...profiles(), ...removedProfiles()].find((profile) => isCopyOf(copy, profile));
  const joined = same ?? profiles().find((profile) => nameOf(profile) === name && !isBlank(profile));
  render(byId("arrival"), animalFace(animal, "cheer"), html("bdi", {}, name));
  render(
    byId("arrival-choices"),
    joined && button("join-copy", joined, t("Join with {name}", { name: nameOf(joined) })),
    !same && button("add-copy", profiles().find(isBlank) ?? freshProfile(), t("Add this player")),
  );
  tell("");
  dialog.showModal();
}

/** @param {Promise<string>} text */
const bringIn = (text) => whileWorking(text).then(parsed).then(offer).catch(explain);

function lookInAddress() {
  const code = new URLSearchParams(location.hash.slice(1)).get("copy");
  if (code === null) return;
  place.keep(null, "");
  bringIn(textInLink(code));
}

/** @param {Pick<import("../transport/transport.js").Transport, "codeFor">} transport */
export function offerCopies(transport) {
  const picker = typed("player-file", HTMLInputElement);
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) bringIn(textInFile(file));
    picker.value = "";
  });
  onClicks({
    "save-player": savePlayer,
    "show-code": () => showCode(transport),
    "open-player": () => picker.click(),
  });
  addEventListener("hashchange", lookInAddress);
  lookInAddress();
}
