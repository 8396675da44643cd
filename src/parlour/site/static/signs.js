// What a page on a device says of the app: its download, its troubles, and whether it works offline.
import { device } from "../../web/static/model/memory.js";
import { byId, setText, typed } from "../../web/static/page/dom.js";
import { page, t } from "../../web/static/page/words.js";

/** @param {import("./types.js").Trouble} trouble */
export const troubleInWords = (trouble) =>
  ({
    "no WebAssembly": t(
      "The games need WebAssembly, which is off or too old in this browser. Your games are safe.",
    ),
    download: t("The download has stopped. It goes on when there is a connection."),
    start: t(
      "The games could not start. Update this browser, or close other tabs and reload. Your games are safe.",
    ),
  })[trouble];

/** @param {import("./types.js").Status} status */
export function showStatus({ progress, trouble, isForgetful, isReady, isKept, hasUpdate }) {
  document.body.classList.toggle("warming", !isReady);
  byId("download").hidden = progress === null;
  typed("arrived", HTMLProgressElement).value = progress ?? 0;
  setText(byId("app-trouble"), trouble ? troubleInWords(trouble) : "");
  byId("kept").hidden = !isKept;
  document.getElementById("update-note")?.toggleAttribute("hidden", !hasUpdate);
  if (isForgetful) byId("forgetful").hidden = false;
}

/** @param {string} route What to open there. */
export function explainServer(route) {
  const server = page.server ?? device.recall("server", "");
  const link = typed("to-server", HTMLAnchorElement);
  link.hidden = !server;
  link.href = server + route;
  byId("no-server").hidden = Boolean(server);
  typed("needs-server", HTMLDialogElement).showModal();
}
