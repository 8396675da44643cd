import { showFamily } from "../family/devices.js";
import { offerSwitch } from "../family/network.js";
import { getSetting, mine, setSetting } from "../model/player_data.js";
import { animalOf, profiles } from "../model/profiles.js";
import { byId, onEachVisit, setText, typed } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { render } from "../page/render.js";
import { listenForExports } from "../panels/export.js";
import { listenForImports } from "../panels/import.js";
import { showMyTables } from "../panels/my_tables.js";
import { offerOfflineApp } from "../panels/offline.js";
import { faceButtons, offerNewPlayer, showAnimals } from "../panels/player_picker.js";
import { offerRemoving } from "../panels/removed.js";
import { figure, profileLook } from "../players/faces.js";
import { animalName } from "../players/names.js";
import { requestPersistentStorage } from "../players/persistence.js";

function show() {
  render(byId("model"), figure(profileLook()));
  render(byId("faces"), ...faceButtons(profiles()));
  showAnimals("my-face", animalOf(mine()), (animal) => {
    setSetting("face", animal);
    show();
  });
  typed("name", HTMLInputElement).placeholder = animalName(animalOf(mine()));
}

async function showPersistence() {
  const isLasting = await navigator.storage?.persisted?.().catch(() => false);
  const promise = isLasting
    ? t("This browser has agreed to keep it.")
    : t("This browser has not promised to keep it.");
  setText(byId("lasting"), promise);
}

/** @param {import("../transport/transport.js").Transport} transport */
export function start(transport) {
  const name = typed("name", HTMLInputElement);
  name.addEventListener("input", () => {
    setSetting("name", name.value);
    show();
  });
  name.addEventListener("change", requestPersistentStorage);
  onEachVisit(() => {
    if (name !== document.activeElement) name.value = getSetting("name", "");
    show();
  });
  if (transport.family) {
    showFamily(transport, transport.family);
    offerSwitch(transport.family, transport.codeFor);
  } else {
    showPersistence();
  }
  offerNewPlayer();
  offerOfflineApp();
  listenForExports(transport);
  listenForImports(transport, () => showMyTables(transport));
  offerRemoving(transport);
  onEachVisit(() => showMyTables(transport));
}
