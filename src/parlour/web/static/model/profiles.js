// The players of this device.
import { randomId } from "./ids.js";
import { actAs, device, FIRST_SLOT, Memory, mine, recall } from "./memory.js";

export const ANIMALS = ["panda", "cat", "dog", "lion", "pig", "koala", "monkey", "bear"];
const BIN_MS = 30 * 24 * 3600 * 1000;

const slots = () => device.recall("players", [FIRST_SLOT]);

/** By slot, when it was removed. @returns {Record<string, number>} */
const bin = () => device.recall("removed", {});

export const profiles = () => slots().map((slot) => new Memory(slot));

export const removedProfiles = () => Object.keys(bin()).map((slot) => new Memory(slot));

/** @param {Memory} profile */
export function animalOf(profile) {
  const animal = profile.recall("face", "");
  return ANIMALS.includes(animal) ? animal : ANIMALS[0];
}

/** Whoever played here before there were profiles keeps the defaults of that time. */
export const isVeteran = () => recall("setting.veteran", false);

/** Whether nobody has made anything of it. @param {Memory} profile */
export const isBlank = (profile) => profile.keys().every((key) => /^(stamps|muted|setting\.)/.test(key));

/** @param {Memory} profile */
export function switchTo(profile) {
  device.remember("current", profile.slot);
  device.remember("used", { ...device.recall("used", {}), [profile.slot]: Date.now() });
  actAs(profile);
}

/** The current player and those who played last, in their usual order. @param {number} count */
export function latestProfiles(count) {
  /** @type {Record<string, number>} */
  const used = { ...device.recall("used", {}), [mine().slot]: Number.MAX_SAFE_INTEGER };
  const latest = slots().sort((one, other) => (used[other] ?? 0) - (used[one] ?? 0));
  return profiles().filter(({ slot }) => latest.indexOf(slot) < count);
}

export const freshProfile = () => new Memory(randomId().slice(0, 8));

/** Add a player, or bring a removed one back. @param {Memory} profile */
export function enrol(profile) {
  device.remember("players", [...new Set([...slots(), profile.slot])]);
  takeFromBin(profile);
}

/** @param {Memory} profile */
function takeFromBin({ slot }) {
  const { [slot]: removedAt, ...others } = bin();
  if (removedAt) device.remember("removed", others);
}

/** It can be brought back for 30 days. @param {Memory} profile */
export function remove(profile) {
  const others = slots().filter((slot) => slot !== profile.slot);
  device.remember("removed", { ...bin(), [profile.slot]: Date.now() });
  device.remember("players", others.length ? others : [freshProfile().slot]);
  if (profile.slot === mine().slot) switchTo(profiles()[0]);
}

/** @param {Memory} profile */
export function destroy(profile) {
  profile.clear();
  takeFromBin(profile);
}

/** What every page does first. */
export function settleIn() {
  if (!device.recall("players", null)) {
    const first = new Memory(FIRST_SLOT);
    if (first.recall("tables", null)) first.choose("setting.veteran", true);
    device.remember("players", slots());
  }
  for (const profile of removedProfiles()) if (bin()[profile.slot] < Date.now() - BIN_MS) destroy(profile);
}
