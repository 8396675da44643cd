// Keeping this browser and its family's server in step, for as long as a page is open.
import { mine } from "../model/player_data.js";
import { initProfiles, profiles } from "../model/profiles.js";
import { Refusal } from "../model/refusal.js";
import { TRANSIENT_CODES } from "../model/retry.js";
import { markChanges } from "../model/store.js";
import { pause } from "../model/time.js";
import { t } from "../page/i18n.js";
import { navigate } from "../page/navigation.js";
import { exchange, membership } from "./exchange.js";
import { hasPlayersToKeep, marksFor } from "./outgoing.js";

const SOON_MS = 250;
const POLL_MS = 3000;
const MAX_RESTORE_MS = 8000;

/** @type {import("../transport/transport.js").Family} */
let server;
/** @type {Promise<unknown>} */
let latest = Promise.resolve();
let running = 0;
let isDue = false;
let hasStarted = false;
/** Why the last round failed. @type {Refusal | null} */
export let trouble = null;

function showNews() {
  if (!hasStarted) return;
  if (profiles().some(({ slot }) => slot === mine().slot)) dispatchEvent(new Event("revisited"));
  else navigate.reload();
}

async function round() {
  try {
    const message = t("This browser refuses cookies, so the server cannot keep its players.");
    trouble = (await exchange(server, showNews)) ? null : new Refusal({ code: "bad_token", message });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    trouble = error;
  } finally {
    running--;
  }
  dispatchEvent(new Event("synced"));
}

/** Resolves once a whole round has run. Whether it worked is in `trouble`. */
export function syncNow() {
  running++;
  latest = latest.then(round, round);
  return latest;
}

function syncSoon() {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    syncNow();
  }, SOON_MS);
}

/** It must come before the page's first change. @param {typeof server} family */
export function trackChanges(family) {
  server = family;
  markChanges((changes) => {
    const marks = marksFor(changes);
    if (marks.length && hasStarted && (membership() || hasPlayersToKeep())) syncSoon();
    return marks;
  });
}

/** A browser with nothing in it may have been cleared, so the page waits to hear whether the server knows it. */
export async function restorePlayers() {
  if (hasPlayersToKeep()) return;
  await Promise.race([syncNow(), pause(MAX_RESTORE_MS)]);
  initProfiles();
}

export function followFamily() {
  hasStarted = true;
  const look = () => document.hidden || running || syncNow();
  if (hasPlayersToKeep()) look();
  addEventListener("visibilitychange", look);
  setInterval(() => {
    if ((membership()?.devices ?? 0) > 1 || TRANSIENT_CODES.includes(trouble?.code ?? "")) look();
  }, POLL_MS);
}
