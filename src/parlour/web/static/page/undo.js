// A destructive tap takes effect only after a moment, in which it can be taken back.

import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { html } from "./render.js";

/** Resolves to whether it stands. Going on to another screen lets it stand, and a reload or Back does not.
 * @param {string} text @param {number} milliseconds @returns {Promise<boolean>} */
export function afterChanceToUndo(text, milliseconds) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    /** @param {boolean} stands */
    function settle(stands) {
      note.remove();
      waiting.abort();
      resolve(stands);
    }
    const undo = html("button", { class: "undo", onclick: () => settle(false) }, icon("undo"), t("Undo"));
    const note = html(
      "p",
      { class: "toast undoable", role: "alert" },
      html("span", { "data-read": true }, text),
      undo,
    );
    document.body.append(note);
    undo.focus({ preventScroll: true });
    setTimeout(settle, milliseconds, true);
    const onLeaving = (/** @type {Event} */ event) => {
      event.preventDefault();
      settle(true);
    };
    addEventListener("leaving", onLeaving, { signal: waiting.signal });
    addEventListener("pagehide", () => settle(false), { signal: waiting.signal });
  });
}
