import { device } from "../model/memory.js";

/** A server that has the app offers it, where the browser could keep it. The app then knows its way back. */
export function offerKeeping() {
  const link = document.getElementById("keep-here");
  link?.toggleAttribute("hidden", !(isSecureContext && "serviceWorker" in navigator));
  link?.addEventListener("click", () => device.remember("server", location.origin));
}
