// The busy indicator. It appears only after a short delay.
import { byId, followedLink } from "./dom.js";
import { navigate, router } from "./navigation.js";

const DELAY_MS = 250;

/** @type {Set<unknown>} */
const jobs = new Set();
let timer = 0;

/** @param {unknown} job @param {boolean} isWorking */
export function setBusy(job, isWorking) {
  if (isWorking) jobs.add(job);
  else jobs.delete(job);
  if (jobs.size) {
    timer ||= setTimeout(() => byId("working").classList.add("shown"), DELAY_MS);
  } else {
    clearTimeout(timer);
    timer = 0;
    byId("working").classList.remove("starting", "shown");
  }
}

/** @template T @param {Promise<T>} work */
export function whileBusy(work) {
  setBusy(work, true);
  return work.finally(() => setBusy(work, false));
}

/** @template {import("../transport/transport.js").Transport<any>} T @param {T} transport @returns {T} */
export const withBusyIndicator = (transport) => ({
  ...transport,
  ask: (/** @type {Parameters<T["ask"]>} */ ...request) =>
    whileBusy(transport.ask(request[0], request[1], request[2])),
});

export function watchForLeaving() {
  addEventListener("click", async (event) => {
    const link = followedLink(event);
    const route = link && router.routeOf(link);
    if (!route) return;
    event.preventDefault();
    setBusy("leaving", true);
    const isSamePage = link.pathname === location.pathname && link.hash;
    if (!(await navigate.go(route)) || isSamePage) setBusy("leaving", false);
  });
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    jobs.clear();
    setBusy("leaving", false);
  });
  setBusy("starting", false);
}
