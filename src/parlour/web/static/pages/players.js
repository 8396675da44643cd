import { choose, mine, recall } from "../model/memory.js";
import { animalOf, destroy, enrol, isBlank, profiles, remove, removedProfiles } from "../model/profiles.js";
import { byId, onEachVisit, setText, typed } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { place } from "../page/place.js";
import { html, render } from "../page/render.js";
import { t } from "../page/words.js";
import { offerCopies } from "../panels/copies.js";
import { offerKeeping } from "../panels/keeping.js";
import { showMyTables } from "../panels/my-tables.js";
import { faceButtons, handOverTo, offerNewPlayer, showAnimals } from "../panels/who.js";
import { profileFace } from "../players/faces.js";
import { askForLastingStorage } from "../players/lasting.js";
import { animalName, nameOf } from "../players/names.js";

/** @param {import("../model/memory.js").Memory} profile */
function removedRow(profile) {
  function bringBack() {
    const stopgap = profiles().length === 1 && isBlank(mine()) && mine();
    enrol(profile);
    if (stopgap) {
      remove(stopgap);
      destroy(stopgap);
    }
    handOverTo(profile);
  }
  function deleteForGood() {
    if (!confirm(t("Delete {name} for good? This cannot be undone.", { name: nameOf(profile) }))) return;
    destroy(profile);
    show();
  }
  return html(
    "li",
    { class: "row", "data-key": profile.slot },
    profileFace(profile),
    html("bdi", {}, nameOf(profile)),
    html(
      "button",
      { "data-key": "back", class: "primary", onclick: bringBack },
      icon("undo"),
      t("Bring back"),
    ),
    html("button", { "data-key": "delete", onclick: deleteForGood }, t("Delete for good")),
  );
}

function show() {
  render(byId("faces"), ...faceButtons(profiles()));
  showAnimals("my-face", animalOf(mine()), (animal) => {
    choose("face", animal);
    show();
  });
  typed("name", HTMLInputElement).placeholder = animalName(animalOf(mine()));
  byId("removed").hidden = !removedProfiles().length;
  render(byId("removed-players"), ...removedProfiles().map(removedRow));
}

async function showLasting() {
  const isLasting = await navigator.storage?.persisted?.().catch(() => false);
  const promise = isLasting
    ? t("This browser has agreed to keep it.")
    : t("This browser has not promised to keep it.");
  setText(byId("lasting"), promise);
}

/** @param {import("../transport/transport.js").Transport} transport */
export function start(transport) {
  const name = typed("name", HTMLInputElement);
  name.value = recall("name", "");
  name.addEventListener("input", () => {
    choose("name", name.value);
    show();
  });
  name.addEventListener("change", askForLastingStorage);
  byId("remove-player").addEventListener("click", () => {
    remove(mine());
    history.scrollRestoration = "manual";
    place.keep(null, "");
    handOverTo(mine());
  });
  show();
  showLasting();
  offerNewPlayer();
  offerKeeping();
  offerCopies(transport);
  onEachVisit(() => showMyTables(transport));
}
