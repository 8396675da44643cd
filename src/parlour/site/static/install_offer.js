// After the first star, the first screen offers to install the app. On an iPhone, the players go along.
import { BadCopy, isCopyOf, mergeInto, parseCopy, serialiseCopy } from "../../web/static/model/copies.js";
import { forLink, textInLink } from "../../web/static/model/copy_encoding.js";
import { device } from "../../web/static/model/player_data.js";
import { enrol, freshProfile, isBlank, profiles } from "../../web/static/model/profiles.js";
import { Refusal } from "../../web/static/model/refusal.js";
import { everyTable } from "../../web/static/model/tables.js";
import { byId, typed } from "../../web/static/page/dom.js";
import { onClicks } from "../../web/static/page/forms.js";
import { t } from "../../web/static/page/i18n.js";
import { navigate } from "../../web/static/page/navigation.js";
import { toast } from "../../web/static/page/notices.js";
import { requestPersistentStorage } from "../../web/static/players/persistence.js";

/** @typedef {import("../../web/static/transport/transport.js").Transport} Transport */

const ASK_AGAIN_MS = 30 * 24 * 3600 * 1000;

/** Finished games stay behind, so that the address stays short. Their stars go along. @param {Transport} transport */
async function packPlayers(transport) {
  const copies = [];
  for (const profile of profiles().filter((each) => !isBlank(each))) {
    const open = [...everyTable(profile)].flatMap(([id, { status }]) => (status === "playing" ? id : []));
    copies.push(serialiseCopy(profile, await transport.logs?.read(open)));
  }
  return forLink(copies.join("\n"));
}

/** The installed app starts at that address each time, so it unpacks only once.
 * @param {Transport} transport @param {string} code */
async function unpackPlayers(transport, code) {
  if (device.getSetting("hasUnpacked", false)) return navigate.go("/");
  try {
    for (const copy of (await textInLink(code)).split("\n").map(parseCopy)) {
      await transport.logs?.add(copy.logs ?? []);
      const same = profiles().find((each) => isCopyOf(copy, each));
      const profile = same ?? profiles().find(isBlank) ?? freshProfile();
      await mergeInto(copy, profile);
      enrol(profile);
    }
  } catch (error) {
    if (!(error instanceof BadCopy || error instanceof Refusal)) throw error;
    return toast(t("The players did not come along. Save each as a file in Safari, and open it here."));
  }
  device.setSetting("hasUnpacked", true);
  await navigate.go("/");
}

/** @param {Transport} transport @param {import("./types.js").Installation} installation */
export function offerInstalling(transport, installation) {
  const carried = new URLSearchParams(location.hash.slice(1)).get("carry");
  if (installation.isInstalled) return carried && unpackPlayers(transport, carried);
  const steps = typed("installing", HTMLDialogElement);
  const showSteps = () => {
    byId("apple-steps").hidden = !carried;
    byId("menu-steps").hidden = Boolean(carried);
    steps.showModal();
  };
  function putOff() {
    device.setSetting("installOffered", Date.now());
    byId("install-offer").hidden = true;
  }
  if (carried) {
    steps.addEventListener("close", () => navigate.go("/"));
    return showSteps();
  }
  const hasStar = [...document.querySelectorAll(".star-count")].some((each) => Number(each.textContent));
  const isPutOff = Math.abs(Date.now() - device.getSetting("installOffered", 0)) < ASK_AGAIN_MS;
  byId("install-offer").hidden = !hasStar || isPutOff;
  dispatchEvent(new Event("controlschange"));
  onClicks({
    "install-later": putOff,
    async install() {
      requestPersistentStorage();
      putOff();
      if (installation.isApple) return `/carry/${await packPlayers(transport)}`;
      const { offer } = installation;
      installation.offer = null;
      return void (offer ? await offer.prompt() : showSteps());
    },
  });
}
