// The server takes the language from a cookie, and each player keeps their own choice.

import { choose, recall } from "../model/memory.js";
import { typed } from "./dom.js";
import { place } from "./place.js";

/** @param {string} code */
function tellServer(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `parlour_language=${code}; path=/; max-age=315360000; samesite=lax`;
}

/** Before another player's page is asked for. One who has never chosen takes the language as it is. */
export function useMyLanguage() {
  const code = recall("setting.language", "");
  if (/^[a-z]{2}$/.test(code)) tellServer(code);
}

/** Before the page is handed to another player, who may change it. */
export function keepMyLanguage() {
  if (!recall("setting.language", "")) choose("setting.language", document.documentElement.lang);
}

export function offerLanguages() {
  const language = typed("language", HTMLSelectElement);
  language.addEventListener("change", () => {
    choose("setting.language", language.value);
    useMyLanguage();
    place.reload();
  });
}
