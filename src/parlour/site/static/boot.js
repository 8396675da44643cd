// Starts a page on a device, inside the shell's frame.
import { device } from "../../web/static/model/player_data.js";
import { playAt } from "../../web/static/model/tables.js";
import { followedLink } from "../../web/static/page/dom.js";
import { save } from "../../web/static/page/download.js";
import { page, t } from "../../web/static/page/i18n.js";
import { navigate, router } from "../../web/static/page/navigation.js";
import { toast } from "../../web/static/page/notices.js";
import { once } from "../../web/static/page/once.js";
import { startPage } from "../../web/static/start.js";
import { showStatus } from "./status.js";
import { answerTo, deviceTransport } from "./transport.js";

/** @import { Shell } from "./types.js" */

/** Links lead through the shell, so that its worker lives on. @param {Shell} shell */
function routeThrough(shell) {
  const saveInFrame = router.replaceState;
  if (shell.state) saveInFrame(structuredClone(shell.state), location.hash);
  /** @type {typeof router} */
  const inShell = {
    linkTo: shell.linkTo,
    routeOf: ({ hash }) => (hash.startsWith("#/") ? hash.slice(1) : ""),
    isReachable: shell.isReachable,
    go: shell.go,
    reload: shell.reload,
    pushState: shell.pushState,
    replaceState(state, hash) {
      saveInFrame(state, hash);
      shell.replaceState(state, hash);
    },
  };
  Object.assign(router, inShell);
  // Before the page has started, a link would load the whole app inside the frame.
  const early = new AbortController();
  addEventListener("started", () => early.abort());
  addEventListener(
    "click",
    (event) => {
      const link = followedLink(event);
      if (!link || !router.routeOf(link)) return;
      event.preventDefault();
      navigate.go(router.routeOf(link));
    },
    { signal: early.signal },
  );
  const showTitle = () => shell.setTitle(document.title);
  new MutationObserver(showTitle).observe(document.head, { subtree: true, childList: true });
  showTitle();
}

/** @param {Shell} shell */
function handleDownloads(shell) {
  /** @param {object} request */
  const saveAnswer = (request) => answerTo(shell, request).then(({ content, name }) => save(content, name));
  for (const form of document.querySelectorAll("form")) {
    const { service } = form.dataset;
    if (service)
      form.addEventListener(
        "submit",
        once(() => saveAnswer({ do: "ask", service, request: Object.fromEntries(new FormData(form)) })),
      );
  }
}

/** The app of a server shares that server's players, so what is played here is kept there too. */
async function findFamily() {
  if (device.getSetting("server", "") !== location.origin && !device.draft("family")) return undefined;
  return (await import("../../web/static/transport/http.js")).httpTransport.family;
}

/** @type {Shell | undefined} */
const shell = /** @type {any} */ (frameElement)?.shell;
if (shell) {
  Object.assign(page, { table: shell.table, address: shell.linkTo("") });
  playAt("device");
  routeThrough(shell);
  handleDownloads(shell);
  shell.onStatus = () => showStatus(shell.status);
  shell.onStatus();
  const transport = deviceTransport(shell);
  await startPage(transport, findFamily);
  if (document.getElementById("install-offer"))
    (await import("./install_offer.js")).offerInstalling(transport, shell.installation);
  shell.onStatus();
  if (location.search === "?unreachable") toast(t("The server cannot be reached."));
} else if (!frameElement) {
  location.replace(new URL("../../../index.html", import.meta.url));
}
