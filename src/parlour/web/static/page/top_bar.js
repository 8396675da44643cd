// The bar at the top of every page, and what all dialogs and forms have in common.
import { getSetting, setSetting } from "../model/player_data.js";
import { isLostOnLeaving, onStorageFailure } from "../model/store.js";
import { watchForLeaving } from "./busy_indicator.js";
import { byId, typed } from "./dom.js";
import { keepFocus } from "./focus.js";
import { rememberControl } from "./forms.js";
import { fillPictures } from "./icons.js";
import { offerLanguages } from "./language.js";
import { clickUnderEveryFinger } from "./multitouch.js";
import { startReadingAloud } from "./speech.js";

export function startTopBar() {
  clickUnderEveryFinger();
  watchForLeaving();
  keepFocus();
  offerLanguages();
  fillPictures();
  byId("forgetful").hidden &&= !isLostOnLeaving();
  onStorageFailure(() => byId("forgetful").removeAttribute("hidden"));
  const mute = byId("mute");
  const showMute = () => mute.setAttribute("aria-pressed", `${getSetting("muted", false)}`);
  mute.addEventListener("click", () => {
    setSetting("muted", !getSetting("muted", false));
    showMute();
    dispatchEvent(new Event("mutechange"));
  });
  showMute();

  startReadingAloud();

  for (const { id } of document.querySelectorAll("[data-remember]")) rememberControl(id);

  for (const button of document.querySelectorAll("[data-opens]")) {
    const dialog = typed(button.getAttribute("data-opens") ?? "", HTMLDialogElement);
    button.addEventListener("click", () => {
      if (dialog.open) dialog.close();
      else if (dialog.classList.contains("beside") && innerWidth >= 1100) dialog.show();
      else dialog.showModal();
    });
  }

  // A board inside one would keep the key for itself, and one that is not modal gets no default for it.
  for (const dialog of document.querySelectorAll("dialog:has(> .heading)"))
    if (dialog instanceof HTMLDialogElement)
      dialog.addEventListener("keydown", (event) => event.key === "Escape" && dialog.close());

  for (const button of document.querySelectorAll("[data-closes]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
}
