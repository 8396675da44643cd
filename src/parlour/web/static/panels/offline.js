import { device } from "../model/player_data.js";

const supportsOffline = () => isSecureContext && "serviceWorker" in navigator;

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
  link.addEventListener("click", () => device.setSetting("server", location.origin));
}
