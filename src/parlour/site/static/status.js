// What a page on a device says of the app: its download, its troubles, and whether it works offline.
import { device } from "../../web/static/model/player_data.js";
import { byId, setText, typed } from "../../web/static/page/dom.js";
import { page, t } from "../../web/static/page/i18n.js";
import { html } from "../../web/static/page/render.js";
import { knownServer, registerOfflineFallback } from "../../web/static/panels/offline.js";
import { dealPairs } from "./pastime.js";

const TABLE_LOADING_MS = 3000;

/** @param {import("./types.js").Trouble} trouble */
export const troubleMessage = (trouble) =>
  ({
    "no WebAssembly": t(
      "The games need WebAssembly, which is off or too old in this browser. Your games are safe.",
    ),
    download: t("The download has stopped. It goes on when there is a connection."),
    start: t(
      "The games could not start. Update this browser, or close other tabs and reload. Your games are safe.",
    ),
    saving: t("This device cannot save just now, so the game waits. Free some room on it."),
    reading: t("This device’s games cannot be read just now."),
    arithmetic: t("This browser calculates wrongly, so the computer cannot play. Update the browser."),
    thinking: t("That went wrong. Reload, and try again."),
    offline: t("The connection is lost. Reconnecting…"),
  })[trouble];

function showOfflineAddress() {
  const note = document.getElementById("offline-address");
  const address = new URL("./", page.address).href;
  if (note) setText(note, t("Offline, open Parlour from the home screen, or at {address}", { address }));
  registerOfflineFallback();
}

let isDownloading = false;
/** What to do if the download turns out to keep the player waiting. @type {(() => void) | undefined} */
let onLongWait;

function offerPastime() {
  if (!isDownloading) return;
  onLongWait?.();
  onLongWait = undefined;
}

/** @template T @param {Promise<T>} work @param {string} [game] One whose table comes next.
 * @param {() => unknown} [giveUp] For a player who closes it. */
export async function withPastime(work, game, giveUp) {
  const dialog = typed("pastime", HTMLDialogElement);
  let isShown = false;
  const show = () => {
    isShown = true;
    dealPairs();
    dialog.showModal();
    dialog.onclose = giveUp ?? null;
    // Out of sight, the table's page fetches its scripts and styles meanwhile.
    if (game) document.body.append(html("iframe", { src: `${game}-table.html`, hidden: true }));
  };
  onLongWait = show;
  offerPastime();
  const close = () => isShown && dialog.close();
  // It stays until the table has come, so that the screen under it does not flash.
  work.then(() => setTimeout(close, game ? TABLE_LOADING_MS : 0), close);
  try {
    return await work;
  } finally {
    if (onLongWait === show) onLongWait = undefined;
  }
}

/** @param {import("./types.js").Status} status */
export function showStatus({ progress, trouble, isInMemoryOnly, isReady, isCached, hasUpdate }) {
  document.getElementById("app-name")?.toggleAttribute("hidden", !device.getSetting("server", ""));
  document.body.classList.toggle("warming", !isReady);
  byId("download").hidden = progress === null;
  typed("arrived", HTMLProgressElement).value = progress ?? 0;
  typed("pastime-arrived", HTMLProgressElement).value = progress ?? 1;
  for (const id of ["app-trouble", "pastime-trouble"])
    setText(byId(id), trouble ? troubleMessage(trouble) : "");
  isDownloading = progress !== null;
  offerPastime();
  byId("kept").hidden = !isCached;
  if (isCached) showOfflineAddress();
  document.getElementById("update-note")?.toggleAttribute("hidden", !hasUpdate);
  if (isInMemoryOnly) byId("forgetful").hidden = false;
}

/** Resolves to whether to play at this screen instead. @param {string} route What to open there. @returns {Promise<boolean>} */
export function explainServer(route) {
  const server = knownServer();
  const link = typed("to-server", HTMLAnchorElement);
  link.hidden = !server;
  link.href = server + route;
  byId("no-server").hidden = Boolean(server);
  const dialog = typed("needs-server", HTMLDialogElement);
  dialog.returnValue = "";
  byId("play-here").onclick = () => dialog.close("here");
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "here");
  });
}
