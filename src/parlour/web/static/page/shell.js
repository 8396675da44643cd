// The bar at the top of every page, and what all dialogs and forms have in common.
import { recall, remember, rememberControl } from "../model/memory.js";
import { byId, typed } from "./dom.js";
import { clickUnderEveryFinger } from "./touches.js";

export function startShell() {
  clickUnderEveryFinger();
  const mute = byId("mute");
  const showMute = () => mute.setAttribute("aria-pressed", `${recall("muted", false)}`);
  mute.addEventListener("click", () => {
    remember("muted", !recall("muted", false));
    showMute();
  });
  showMute();

  const language = typed("language", HTMLSelectElement);
  language.addEventListener("change", () => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
    document.cookie = `parlour_language=${language.value}; path=/; max-age=315360000; samesite=lax`;
    location.reload();
  });

  for (const control of document.querySelectorAll("[data-remember]")) {
    if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement) rememberControl(control);
  }

  for (const button of document.querySelectorAll("[data-opens]")) {
    const dialog = typed(button.getAttribute("data-opens") ?? "", HTMLDialogElement);
    button.addEventListener("click", () => {
      if (dialog.open) dialog.close();
      else if (dialog.classList.contains("beside") && innerWidth >= 1100) dialog.show();
      else dialog.showModal();
    });
    dialog.addEventListener("keydown", (event) => event.key === "Escape" && dialog.close());
  }

  for (const button of document.querySelectorAll("[data-closes]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
}
