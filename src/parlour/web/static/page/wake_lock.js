// Keeping the screen on. Browsers allow it only over HTTPS or on localhost, and let go whenever the page is hidden.

export const canKeepAwake = "wakeLock" in navigator;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** A low battery is a reason for a browser to refuse, and the next touch asks again. */
async function request() {
  if (navigator.wakeLock) return navigator.wakeLock.request().catch(() => undefined);
}

function hold() {
  if (document.hidden) return;
  lock = lock?.then((held) => (held && !held.released ? held : request())) ?? request();
}

export function keepAwake() {
  for (const event of ["visibilitychange", "pointerup"]) addEventListener(event, hold);
  hold();
}
