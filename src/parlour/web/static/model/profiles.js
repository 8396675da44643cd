// The players of this device. A removed one stays until someone deletes it, since no clock here can be trusted.
import { attending, stopAttending } from "./current_room.js";
import { randomId } from "./ids.js";
import { actAs, device, FIRST_SLOT, Memory, mine, recall } from "./player_data.js";

/** `used` is highest for whoever played last. @typedef {{order: number, used: number, isRemoved: boolean}} Enrolment */

export const ANIMALS = ["panda", "cat", "dog", "lion", "pig", "koala", "monkey", "bear"];

/** @returns {[string, Enrolment][]} */
const enrolments = () => [...device.all("players")].sort(([, one], [, other]) => one.order - other.order);

/** @param {"order" | "used"} field */
const next = (field) => Math.max(0, ...enrolments().map(([, each]) => each[field] + 1));

/** @param {Memory} profile @param {Partial<Enrolment>} changes */
function amend({ slot }, changes) {
  const fresh = { order: next("order"), used: 0, isRemoved: false };
  device.set("players", slot, (known = fresh) => ({ ...known, ...changes }));
}

/** @param {boolean} areRemoved */
const listed = (areRemoved) =>
  enrolments().flatMap(([slot, { isRemoved }]) => (isRemoved === areRemoved ? new Memory(slot) : []));

export const profiles = () => listed(false);

export const removedProfiles = () => listed(true);

/** @param {Memory} profile */
export function animalOf(profile) {
  const animal = profile.recall("face", "");
  return ANIMALS.includes(animal) ? animal : ANIMALS[0];
}

/** An experienced player starts at level 2 with the whole game, and gets no first-game guidance. */
export const isExperienced = () => recall("setting.experienced", false);

/** Whether nobody has made anything of it. @param {Memory} profile */
export const isBlank = (profile) =>
  profile.kinds().every((kind) => kind === "settings") &&
  !profile.recall("name", "") &&
  !profile.recall("face", "");

/** @param {Memory} profile */
export function switchTo(profile) {
  if (attending()?.slot !== profile.slot) stopAttending();
  device.choose("current", profile.slot);
  amend(profile, { used: next("used") });
  actAs(profile);
}

/** The current player and those who played last, in their usual order. @param {number} count */
export function latestProfiles(count) {
  /** @param {Memory} profile */
  const used = ({ slot }) => (slot === mine().slot ? next("used") : device.all("players").get(slot).used);
  const latest = profiles().sort((one, other) => used(other) - used(one));
  return profiles().filter(({ slot }) => latest.findIndex((each) => each.slot === slot) < count);
}

export const freshProfile = () => new Memory(randomId().slice(0, 8));

/** Add a player, or bring a removed one back. @param {Memory} profile */
export const enrol = (profile) => amend(profile, { isRemoved: false });

/** @param {Memory} profile */
export function remove(profile) {
  amend(profile, { isRemoved: true });
  if (!profiles().length) enrol(freshProfile());
  if (profile.slot === mine().slot) switchTo(profiles()[0]);
}

/** @param {Memory} profile */
export function destroy(profile) {
  profile.clear();
  device.set("players", profile.slot, undefined);
}

/** What every page does first. A tab that is in a room stays its member's, whoever is chosen in another. */
export function settleIn() {
  if (!profiles().length) enrol(removedProfiles().length ? freshProfile() : new Memory(FIRST_SLOT));
  if (!profiles().some(({ slot }) => slot === mine().slot)) actAs(profiles()[0]);
  const member = profiles().find(({ slot }) => slot === attending()?.slot);
  if (member) actAs(member);
  else stopAttending();
}
