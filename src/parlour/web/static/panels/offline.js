import { device } from "../model/player_data.js";

const canKeep = () => isSecureContext && "serviceWorker" in navigator;

/** A worker then leads the server's addresses to its app, whenever the server is out of reach. */
export function leadOfflineToApp() {
  if (canKeep() && device.recall("server", ""))
    navigator.serviceWorker.register("/offline.js").catch(() => {});
}

/** A server that has the app offers it, where the browser could keep it. The app then knows its way back. */
export function offerKeeping() {
  const link = document.getElementById("keep-here");
  if (!link || !canKeep()) return;
  link.hidden = false;
  leadOfflineToApp();
  link.addEventListener("click", () => device.choose("server", location.origin));
}
