// Registers the service worker, and applies an update only while nobody is playing.

/** @import { Status } from "./types.js" */

const RECHECK_MS = 10_000;

export class OfflineUpdates {
  /** @type {ServiceWorkerRegistration | undefined} */ #registration;
  #hasStarted = false;
  #isCached = false;
  #wantsNew = false;
  #isOutdated = false;

  /** @param {(status: Partial<Status>) => void} tell @param {() => boolean} isAtRest */
  constructor(tell, isAtRest) {
    this.tell = tell;
    this.isAtRest = isAtRest;
  }

  /** Whether the app's files come from the device. */
  isServing() {
    try {
      return this.#isCached || Boolean(navigator.serviceWorker.controller?.scriptURL.endsWith("/sw.js"));
    } catch {
      return false;
    }
  }

  start() {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    /** @type {ServiceWorkerContainer} */
    let workers;
    try {
      workers = navigator.serviceWorker;
      workers.addEventListener("message", ({ data }) => {
        this.#isCached = data.isCached;
        this.tell({ isCached: data.isCached });
      });
    } catch {
      return; // plain HTTP, or storage is denied
    }
    workers.addEventListener("controllerchange", () => {
      this.#isOutdated = this.#wantsNew;
      this.offerUpdate();
    });
    workers.ready.then(({ active }) => active?.postMessage("check"));
    // After a broken download there is no registration left, so it is made again.
    const checkForUpdate = async () => {
      this.#registration = await workers
        .register("sw.js", { updateViaCache: "none" })
        .catch(() => this.#registration);
      this.#registration ??= await workers.getRegistration().catch(() => undefined);
      if (!this.#registration) return;
      const watch = () =>
        this.#registration?.installing?.addEventListener("statechange", () => this.offerUpdate());
      this.#registration.onupdatefound = watch;
      watch();
      this.#registration.active?.postMessage("check");
      this.#registration.update().catch(() => {});
      this.offerUpdate();
    };
    setInterval(() => (this.#isCached ? this.offerUpdate() : checkForUpdate()), RECHECK_MS);
    addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
    addEventListener("online", checkForUpdate);
    checkForUpdate();
  }

  offerUpdate() {
    if (this.#isOutdated && this.isAtRest()) return location.reload();
    const { waiting, active } = this.#registration ?? {};
    if (!waiting || !active) return;
    this.tell({ hasUpdate: true });
    if (!this.isAtRest()) return;
    this.#wantsNew = true;
    waiting.postMessage("take over");
  }
}
