import { Refusal } from "./api.js";
import { byId, html } from "./dom.js";
import { t } from "./words.js";

/** Say something to a screen reader only. @param {string} text */
export function announce(text) {
  const line = html("p", {}, text);
  byId("spoken").append(line);
  setTimeout(() => line.remove(), 10_000);
}

const openDialog = () => document.querySelector("dialog:modal");

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = html("p", { class: "toast", role: "alert" }, text);
  (openDialog() ?? byId("main")).append(note);
  setTimeout(() => note.remove(), 3000 + 40 * text.length);
}

/** @param {unknown} fault */
export function report(fault) {
  if (!(fault instanceof Refusal)) throw fault;
  toast(fault.message);
}

let isBusy = false;
addEventListener("pageshow", () => {
  isBusy = false;
});

/** A handler that a double click cannot run twice. If the work returns an address, the page goes there.
 * @param {(event: any) => unknown} work */
export function once(work) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    // The second click of a pair may land on whatever has taken the first one's place.
    if (isBusy || (event instanceof MouseEvent && event.detail > 1)) return;
    isBusy = true;
    let address;
    try {
      address = await work(event);
    } catch (fault) {
      report(fault);
    } finally {
      if (typeof address === "string") location.assign(address);
      else isBusy = false;
    }
  };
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
