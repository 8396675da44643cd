import { Refusal } from "../model/refusal.js";
import { byId } from "./dom.js";
import { t } from "./i18n.js";
import { html } from "./render.js";

/** Say something to a screen reader only. @param {string} text */
export function announce(text) {
  const line = html("p", {}, text);
  byId("spoken").append(line);
  setTimeout(() => line.remove(), 10_000);
}

const openDialog = () => document.querySelector("dialog:modal");

export const dismissToast = () => document.querySelector(".toast:not(.undoable)")?.remove();

/** @param {string} text */
export function toast(text) {
  dismissToast();
  const note = html("p", { class: "toast", role: "alert", "data-read": true }, text);
  (openDialog() ?? document.body).append(note);
  setTimeout(() => note.remove(), 3000 + 40 * text.length);
}

/** @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Refusal)) throw error;
  toast(error.message);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP there is no clipboard API, but the old command still works.
    const focused = document.activeElement;
    const field = html("textarea", { class: "unseen", readonly: true }, text);
    (openDialog() ?? document.body).append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!isCopied) return void prompt(t("Copy this:"), text);
  }
  toast(t("Copied."));
}
