import { choose, mine, recall } from "../model/memory.js";
import { animalOf, profiles } from "../model/profiles.js";
import { byId, onEachVisit, setText, typed } from "../page/dom.js";
import { render } from "../page/render.js";
import { t } from "../page/words.js";
import { takeArrivals } from "../panels/arrivals.js";
import { offerCopies } from "../panels/copies.js";
import { offerKeeping } from "../panels/keeping.js";
import { showMyTables } from "../panels/my-tables.js";
import { offerRemoving } from "../panels/removed.js";
import { faceButtons, offerNewPlayer, showAnimals } from "../panels/who.js";
import { askForLastingStorage } from "../players/lasting.js";
import { animalName } from "../players/names.js";

function show() {
  render(byId("faces"), ...faceButtons(profiles()));
  showAnimals("my-face", animalOf(mine()), (animal) => {
    choose("face", animal);
    show();
  });
  typed("name", HTMLInputElement).placeholder = animalName(animalOf(mine()));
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
  show();
  showLasting();
  offerNewPlayer();
  offerKeeping();
  offerCopies(transport);
  takeArrivals(transport, () => showMyTables(transport));
  offerRemoving(transport);
  onEachVisit(() => showMyTables(transport));
}
