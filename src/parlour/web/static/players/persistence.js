import { device } from "../model/player_data.js";

const MONTH_MS = 30 * 24 * 3600 * 1000;

/** Asks for persistent storage, which is not evicted. Some browsers put the question to the user, so it is seldom asked. */
export function requestPersistentStorage() {
  if (Math.abs(device.getSetting("asked", 0) - Date.now()) < MONTH_MS) return;
  device.setSetting("asked", Date.now());
  navigator.storage?.persist?.().catch(() => {});
}
