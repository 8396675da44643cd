// Each player keeps their own language, and a cookie tells it to the server.

import { getSetting, setSetting } from "../model/player_data.js";
import { byId, typed } from "./dom.js";
import { navigate } from "./navigation.js";

const inCookie = () => /parlour_language=(\w+)/.exec(document.cookie)?.[1];

/** One who has never chosen takes the language as it is. Returns whether the cookie has changed. */
export function useMyLanguage() {
  const [code, before] = [getSetting("setting.language", ""), inCookie()];
  if (!/^[a-z]{2}$/.test(code)) return false;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `parlour_language=${code}; path=/; max-age=315360000; samesite=lax`;
  return inCookie() !== before;
}

/** The cookie may have expired, or be another player's. Resolves to whether the page is being fetched again. */
export const restoreMyLanguage = async () =>
  useMyLanguage() && inCookie() !== document.documentElement.lang && navigate.reload();

/** Before the page is handed to another player, who may change it. */
export function saveMyLanguage() {
  if (!getSetting("setting.language", "")) setSetting("setting.language", document.documentElement.lang);
}

export function offerLanguages() {
  const dialog = typed("languages", HTMLDialogElement);
  byId("language").addEventListener("click", () => dialog.showModal());
  for (const button of dialog.querySelectorAll("button[lang]")) {
    button.addEventListener("click", () => {
      setSetting("setting.language", `${button.getAttribute("lang")}`);
      useMyLanguage();
      dialog.close();
      navigate.reload();
    });
  }
}
