// The shell's part in installing the app: only the top window hears the browser's offer, and has a manifest.

const isApple = "standalone" in navigator;
const isInstalled =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** @type {import("./types.js").Installation} */
export const installation = { isApple, isInstalled, offer: null };

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation.offer = /** @type {any} */ (event);
});

// An iPhone's home screen has storage of its own. With no `start_url`, the app starts at the address from which it
// was added, and that address can carry the players.
if (isApple) document.querySelector("link[rel=manifest]")?.setAttribute("href", "manifest-here.json");

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
/** It may also have been added from any other screen, which is no place to start each time. */
export const isStrayLaunch =
  isApple && isInstalled && visit?.type === "navigate" && !location.hash.startsWith("#/carry/");
