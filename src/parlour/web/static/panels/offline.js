import { device } from "../model/player_data.js";
import { rememberSite } from "../model/site_address.js";
import { page } from "../page/i18n.js";

const supportsOffline = () => isSecureContext && "serviceWorker" in navigator;

/** For the app: the address of the family's server, if it has one. @returns {string} */
export const knownServer = () => page.server ?? device.getSetting("server", "");

/** Registers the service worker that redirects to the app whenever the server is unreachable. */
export function registerOfflineFallback() {
  if (supportsOffline() && device.getSetting("server", ""))
    navigator.serviceWorker.register("/offline.js").catch(() => {});
}

/** A server that has the app offers it, if the browser can cache it. The server's address is stored for the app. */
export function offerOfflineApp() {
  const link = document.getElementById("keep-here");
  if (!link || !supportsOffline()) return;
  link.hidden = false;
  registerOfflineFallback();
  link.addEventListener("click", () => {
    device.setSetting("server", location.origin);
    if (page.linkBase) rememberSite(page.linkBase);
  });
}
