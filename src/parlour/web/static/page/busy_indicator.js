// The sign that the page is working, for whatever takes long enough to wonder about.
import { byId, followedLink } from "./dom.js";
import { place, router } from "./navigation.js";

const PATIENCE_MS = 250;

/** @type {Set<unknown>} */
const jobs = new Set();
let timer = 0;

/** @param {unknown} job @param {boolean} isWorking */
export function setWorking(job, isWorking) {
  if (isWorking) jobs.add(job);
  else jobs.delete(job);
  if (jobs.size) {
    timer ||= setTimeout(() => byId("working").classList.add("shown"), PATIENCE_MS);
  } else {
    clearTimeout(timer);
    timer = 0;
    byId("working").classList.remove("starting", "shown");
  }
}

/** @template T @param {Promise<T>} work */
export function whileWorking(work) {
  setWorking(work, true);
  return work.finally(() => setWorking(work, false));
}

/** @template {import("../transport/transport.js").Transport<any>} T @param {T} transport @returns {T} */
export const withSign = (transport) => ({
  ...transport,
  ask: (/** @type {Parameters<T["ask"]>} */ ...request) =>
    whileWorking(transport.ask(request[0], request[1], request[2])),
});

export function watchForLeaving() {
  addEventListener("click", async (event) => {
    const link = followedLink(event);
    const route = link && router.routeOf(link);
    if (!route) return;
    event.preventDefault();
    setWorking("leaving", true);
    const isSamePage = link.pathname === location.pathname && link.hash;
    if (!(await place.go(route)) || isSamePage) setWorking("leaving", false);
  });
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    jobs.clear();
    setWorking("leaving", false);
  });
  setWorking("starting", false);
}
