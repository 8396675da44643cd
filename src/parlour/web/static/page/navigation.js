// Navigation. A route is a server's path.
import { flushed, isFlushed } from "../model/store.js";
import { t } from "./i18n.js";
import { toast } from "./notices.js";

/** A server's pages use these. The app with no server replaces them. */
export const router = {
  /** @param {string} route */
  linkTo: (route) => route,
  /** Empty for a link that leads out. @param {HTMLAnchorElement} link */
  routeOf: ({ origin, pathname, search, hash }) =>
    origin === location.origin ? pathname + search + hash : "",
  /** Synchronous when the answer is known. @type {() => true | Promise<boolean>} */
  isReachable: () => true,
  /** @param {string} route */
  go: (route) => location.assign(route),
  reload: () => location.reload(),
  /** @param {unknown} state @param {string} hash */
  replaceState: (state, hash) => history.replaceState(state, "", location.pathname + location.search + hash),
  /** @param {string} hash */
  pushState: (hash) => history.pushState(null, "", location.pathname + location.search + hash),
};

/** Leaves once all is stored, and never for the browser's error page. Resolves to whether it did.
 * @param {() => void} go */
async function leave(go) {
  // A listener with unsaved data cancels this event.
  const isFree = dispatchEvent(new Event("leaving", { cancelable: true }));
  const reaching = router.isReachable();
  if (!(isFree && isFlushed() && reaching === true)) {
    let isOvertaken = false;
    const overtake = () => {
      isOvertaken = true;
    };
    addEventListener("beforeunload", overtake);
    const isReachable = await reaching;
    await flushed();
    removeEventListener("beforeunload", overtake);
    if (!isReachable && !isOvertaken) toast(t("There is no connection just now. Try again in a moment."));
    if (!isReachable || isOvertaken) return false;
  }
  go();
  return true;
}

export const navigate = {
  /** @param {string} route */
  linkTo: (route) => router.linkTo(route),
  /** @param {string} route */
  go: (route) => leave(() => router.go(route)),
  reload: () => leave(router.reload),
  /** For a reload, and for Back. @param {unknown} state */
  replaceState: (state, hash = location.hash) => router.replaceState(state, hash),
  /** Start a new entry in the history, so that Back finds what was kept so far. */
  pushState: () => router.pushState(location.hash),
};
