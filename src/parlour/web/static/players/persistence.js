import { device } from "../model/player_data.js";

const MONTH_MS = 30 * 24 * 3600 * 1000;

/** Ask the browser not to clear what it keeps. Some browsers put the question to the user, so it is seldom asked. */
export function askForLastingStorage() {
  if (Math.abs(device.recall("asked", 0) - Date.now()) < MONTH_MS) return;
  device.choose("asked", Date.now());
  navigator.storage?.persist?.().catch(() => {});
}
