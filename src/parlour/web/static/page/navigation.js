// Where the page is, and going elsewhere. A route is a server's path.
import { isSettled, settled } from "../model/store.js";
import { t } from "./i18n.js";
import { toast } from "./notices.js";

/** A server's page moves by these. The app with no server replaces them. */
export const router = {
  /** @param {string} route */
  linkTo: (route) => route,
  /** Empty for a link that leads out. @param {HTMLAnchorElement} link */
  routeOf: ({ origin, pathname, search, hash }) =>
    origin === location.origin ? pathname + search + hash : "",
  /** It answers at once where it knows. @type {() => true | Promise<boolean>} */
  isReachable: () => true,
  /** @param {string} route */
  go: (route) => location.assign(route),
  reload: () => location.reload(),
  /** @param {unknown} state @param {string} hash */
  keep: (state, hash) => history.replaceState(state, "", location.pathname + location.search + hash),
  /** @param {string} hash */
  push: (hash) => history.pushState(null, "", location.pathname + location.search + hash),
};

/** Leaves once all is stored, and never for the browser's error page. Resolves to whether it did.
 * @param {() => void} go */
async function leave(go) {
  // Whoever has something left to store cancels this event.
  const isFree = dispatchEvent(new Event("leaving", { cancelable: true }));
  const reaching = router.isReachable();
  if (!(isFree && isSettled() && reaching === true)) {
    let isOvertaken = false;
    const overtake = () => {
      isOvertaken = true;
    };
    addEventListener("beforeunload", overtake);
    const isReachable = await reaching;
    await settled();
    removeEventListener("beforeunload", overtake);
    if (!isReachable && !isOvertaken) toast(t("There is no connection just now. Try again in a moment."));
    if (!isReachable || isOvertaken) return false;
  }
  go();
  return true;
}

export const place = {
  /** @param {string} route */
  linkTo: (route) => router.linkTo(route),
  /** @param {string} route */
  go: (route) => leave(() => router.go(route)),
  reload: () => leave(router.reload),
  /** For a reload, and for Back. @param {unknown} state */
  keep: (state, hash = location.hash) => router.keep(state, hash),
  /** Start a new entry in the history, so that Back finds what was kept so far. */
  push: () => router.push(location.hash),
};
