// The app shell, which never reloads: it holds the worker and the history, and shows each screen in a frame.
// Its fragment is the route that a server would have, such as `#/players`.
import { pause } from "../../web/static/model/time.js";
import { isHostReachable } from "./download.js";
import { installation, isStrayLaunch } from "./installation.js";
import { gameIn, LogDatabase } from "./log_database.js";
import { OfflineUpdates } from "./offline_updates.js";

/** @import { Reply, Shell, Site, Status } from "./types.js" */

/** A screen's own requests go first. While they run, Chrome would also put an update off for half a minute. */
const IDLE_DELAY_MS = 1500;
const RETRY_MS = 2000;
const MAX_RESTARTS = 2;

/** @type {Site} */
const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
const root = new URL("./", location.href).href;
const database = new LogDatabase();
/** @type {Worker} */
let worker;
/** @type {Worker} */
let loader;
let restarts = 0;
/** @type {Status} */
const status = {
  progress: null,
  trouble: null,
  isInMemoryOnly: false,
  isReady: false,
  isCached: false,
  hasUpdate: false,
};
/** What the current screen waits for. @type {Map<number, {request: object, onReply: (reply: Reply) => void}>} */
const waiting = new Map();
/** @type {Shell | undefined} */
let current;
/** @type {HTMLIFrameElement | undefined} */
let frame;
let lastNumber = 0;
let visits = 0;
let shownHash = "";
let hasShown = false;
let shownAt = 0;
/** By table, the game of those that this device cannot keep. @type {Map<string, string>} */
const games = new Map();

const route = () => new URL(location.hash.replace(/^#\/*/, "./"), "http://route.invalid/");
/** A link's code is the end of its route, since chat apps cut at a second `#`. It must not reach the host. */
function screenRoute() {
  const { pathname, search, hash } = route();
  const [, screen, code] = /^(\/\w+\/link|\/carry)\/(.*)/.exec(pathname) ?? [];
  if (!screen) return { pathname, search, hash };
  return screen === "/carry"
    ? { pathname: "/", search: "", hash: `#carry=${code}` }
    : { pathname: screen, search: "", hash: hash || `#${code}` };
}
const isAtRest = () =>
  route().pathname === "/" &&
  performance.now() - shownAt > IDLE_DELAY_MS - 100 &&
  !status.isInMemoryOnly &&
  !frame?.contentDocument?.querySelector("dialog[open], #working.shown");
const updates = new OfflineUpdates(updateStatus, isAtRest);

/** @param {Partial<Status>} changes */
function updateStatus(changes) {
  Object.assign(status, changes);
  current?.onStatus();
}

/** The one that was picked on a page, or else the browser's favourite, as a server would choose. */
function language() {
  // For a moment after a screen has set a cookie, Chrome still tells other documents the old one.
  const picked = /parlour_language=(\w+)/.exec((frame?.contentDocument ?? document).cookie)?.[1] ?? "";
  const preferences = [picked, ...navigator.languages.map((each) => each.slice(0, 2).toLowerCase())];
  return preferences.find((each) => site.languages.includes(each)) ?? "en";
}

/** @param {number} number */
function cancel(number) {
  if (waiting.delete(number)) worker.postMessage({ number, request: null });
}

/** Until the app is cached, each screen comes from the host. */
const isReachable = () => updates.isServing() || isHostReachable(root);

/** @param {string} to */
function go(to) {
  history.pushState(null, "", `#${to}`);
  show();
}

/** A screen that is being replaced can no longer navigate. @param {string} table @returns {Shell} */
function shellFor(table) {
  const visit = visits;
  /** @template {unknown[]} A @param {(...given: A) => void} work */
  const whileShown =
    (work) =>
    (/** @type {A} */ ...given) =>
      void (visit === visits && work(...given));
  return {
    table,
    status,
    state: history.state,
    onStatus() {},
    linkTo: (to) => `${location.origin}${location.pathname}#${to}`,
    go: whileShown(go),
    reload: whileShown(show),
    pushState: whileShown(() => history.pushState(null, "", location.hash)),
    isReachable,
    installation,
    replaceState: whileShown((state, hash) => {
      history.replaceState(state, "", `#${route().pathname}${route().search}${hash}`);
      shownHash = location.hash;
    }),
    setTitle: whileShown((title) => {
      document.title = title;
    }),
    send(request, onReply) {
      if (visit !== visits) return () => {};
      const number = ++lastNumber;
      waiting.set(number, { request, onReply });
      worker.postMessage({ number, request });
      return () => cancel(number);
    },
  };
}

/** A screen did not come: the connection is lost, or the site was replaced before this device had cached it.
 * @param {HTMLIFrameElement} failed @param {Shell | undefined} before That of the screen that still shows. */
async function recover(failed, before) {
  failed.remove();
  current = before;
  while (!(await isHostReachable(root))) {
    updateStatus({ trouble: "offline" });
    await pause(RETRY_MS);
  }
  location.reload();
}

async function show() {
  const visit = ++visits;
  shownAt = Number.POSITIVE_INFINITY;
  const { pathname, search, hash } = screenRoute();
  shownHash = location.hash;
  for (const number of [...waiting.keys()]) cancel(number);
  const table = /^\/t\/([\w-]+)$/.exec(pathname)?.[1] ?? "";
  const known = /^link-([a-z]+)-\w{12}$/.exec(table)?.[1] ?? games.get(table);
  const row =
    table && !known && (await database.row(table).catch(() => updateStatus({ trouble: "reading" })));
  const name = table ? `${known ?? gameIn(row)}/table` : pathname.slice(1) || "home";
  if (visit !== visits) return;
  const isKnown = site.pages.includes(name) && name.endsWith("/table") === Boolean(table);
  const next = document.createElement("iframe");
  document.documentElement.lang = language();
  const before = current;
  frame?.setAttribute("inert", "");
  current = shellFor(table);
  frame = Object.assign(next, { shell: current, title: "Parlour" });
  next.src = `${site.version}/screens/${document.documentElement.lang}/${(isKnown ? name : "refusal").replace("/", "-")}.html${search}${hash}`;
  next.onload = () => {
    if (next !== frame) return;
    if (hasShown && !next.contentDocument?.getElementById("page-data")) return recover(next, before);
    hasShown = true;
    shownAt = performance.now();
    for (const old of document.querySelectorAll("iframe")) if (old !== next) old.remove();
    next.contentWindow?.focus();
    loader.postMessage({ mayDownload: true });
    setTimeout(() => updates.offerUpdate(), IDLE_DELAY_MS);
  };
  // It loads behind the old one, so that nothing flashes.
  document.body.prepend(next);
}

/** @param {Reply} reply */
function trackInMemoryGames({ kind, content }) {
  if (!status.isInMemoryOnly || (kind !== "answer" && kind !== "event")) return;
  const { id, rematch, game } = JSON.parse(content) ?? {};
  for (const table of game ? [id, rematch] : []) games.set(table, game);
}

/** Safe at any time: every game is in its log, and actions are idempotent. */
function restart() {
  worker.terminate();
  loader.terminate();
  if (++restarts > MAX_RESTARTS) return updateStatus({ trouble: "start" });
  updateStatus({ isReady: false });
  startWorker();
  for (const [number, { request }] of waiting) worker.postMessage({ number, request });
}

/** Resolves once the runtime is all here. @param {MessagePort} port To the worker. */
function startLoader(port) {
  loader = new Worker(new URL("loader.js", import.meta.url), { type: "module" });
  loader.onerror = () => updateStatus({ trouble: "start" });
  loader.postMessage({ root, site }, [port]);
  if (hasShown) loader.postMessage({ mayDownload: true });
  return new Promise((resolve) => {
    loader.onmessage = ({ data }) => (data.isDone ? resolve(null) : updateStatus(data.status));
  });
}

function startWorker() {
  const { port1, port2 } = new MessageChannel();
  const supplying = startLoader(port1);
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => {
    if (started !== worker) return;
    if (data.hasCrashed) return restart();
    if (data.status?.isReady) supplying.then(() => setTimeout(() => updates.start(), IDLE_DELAY_MS));
    if (data.status) return updateStatus(data.status);
    const onReply = waiting.get(data.number)?.onReply;
    if (data.reply.kind !== "event") waiting.delete(data.number);
    trackInMemoryGames(data.reply);
    onReply?.(data.reply);
  };
  started.onerror = () => updateStatus({ trouble: "start" });
  started.postMessage({ root, site }, [port2]);
  worker = started;
}

// Safari freezes the worker of a page that it keeps for Back, and a frozen transaction blocks every later visit.
addEventListener("pagehide", () => worker.terminate());
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("popstate", show);
addEventListener("hashchange", () => location.hash !== shownHash && show());
if (isStrayLaunch) history.replaceState(null, "", "#/");
startWorker();
show();
