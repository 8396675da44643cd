// The published site at which a family's links open.
import { device } from "./player_data.js";
import { profiles } from "./profiles.js";

const SETTING = "setting.site-url";
const AT_HOME =
  /^(10\.|127\.|169\.254\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)[\d.]+$|^\[(::1\]|f[c-e])|^[^.:]+$|\.(local|localhost|lan|home\.arpa)$/;

/** It is a setting of each player, so that it follows them to the family's other devices. */
export const knownSite = () =>
  [...profiles(), device].map((each) => each.getSetting(SETTING, "")).find(Boolean) ?? "";

/** @param {string} address */
export function rememberSite(address) {
  for (const each of [...profiles(), device]) each.setSetting(SETTING, address);
}

/** As people type it, or null if it is no address that someone far away could open. @param {string} typed */
export function siteIn(typed) {
  const text = typed.trim();
  try {
    const { protocol, hostname, origin, pathname } = new URL(text.includes("://") ? text : `https://${text}`);
    const isPublic = /^https?:$/.test(protocol) && !AT_HOME.test(hostname);
    return isPublic ? origin + pathname.replace(/(?<!\/|\.html)$/, "/") : null;
  } catch {
    return null;
  }
}
