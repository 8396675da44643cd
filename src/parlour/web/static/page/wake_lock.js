// Keeping the screen on. Browsers allow it only over HTTPS or on localhost, and let go whenever the page is hidden.

export const canKeepAwake = "wakeLock" in navigator;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

async function hold() {
  if (document.hidden) return;
  // A low battery is a reason for a browser to refuse, and the next touch asks again.
  const request = () => navigator.wakeLock.request().catch(() => undefined);
  lock = lock?.then((held) => (held && !held.released ? held : request())) ?? request();
}

export function keepAwake() {
  if (!canKeepAwake) return;
  for (const event of ["visibilitychange", "pointerup"]) addEventListener(event, hold);
  hold();
}
