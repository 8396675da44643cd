// The players of this device. A removed one stays until someone deletes it, since no clock here can be trusted.
import { currentRoom, leaveRoom } from "./current_room.js";
import { randomId } from "./ids.js";
import { actAs, device, FIRST_SLOT, getSetting, mine, PlayerData } from "./player_data.js";

/** `used` is highest for whoever played last. `id` is the player's in the family, once a server keeps them.
 * @typedef {{order: number, used: number, isRemoved: boolean, id?: string}} Enrolment */

export const ANIMALS = /** @type {const} */ ([
  "panda",
  "cat",
  "dog",
  "lion",
  "pig",
  "koala",
  "monkey",
  "bear",
]);

/** @returns {[string, Enrolment][]} */
const enrolments = () => [...device.all("players")].sort(([, one], [, other]) => one.order - other.order);

/** @param {"order" | "used"} field */
const next = (field) => Math.max(0, ...enrolments().map(([, each]) => each[field] + 1));

/** @param {PlayerData} profile @param {Partial<Enrolment>} changes */
export function updateEnrolment({ slot }, changes) {
  const fresh = { order: next("order"), used: 0, isRemoved: false };
  device.set("players", slot, (known = fresh) => ({ ...known, ...changes }));
}

/** @param {boolean} areRemoved */
const listed = (areRemoved) =>
  enrolments().flatMap(([slot, { isRemoved }]) => (isRemoved === areRemoved ? new PlayerData(slot) : []));

export const profiles = () => listed(false);

export const removedProfiles = () => listed(true);

/** @param {PlayerData} profile @returns {(typeof ANIMALS)[number]} */
export function animalOf(profile) {
  /** @type {string} */
  const animal = profile.getSetting("face", "");
  return ANIMALS.find((each) => each === animal) ?? ANIMALS[0];
}

/** An experienced player starts at level 2 with the whole game, and gets no first-game guidance. */
export const isExperienced = () => getSetting("setting.experienced", false);

/** Whether nobody has made anything of it. @param {PlayerData} profile */
export const isBlank = (profile) =>
  profile.kinds().every((kind) => kind === "settings") &&
  !profile.getSetting("name", "") &&
  !profile.getSetting("face", "");

/** @param {PlayerData} profile */
export function switchTo(profile) {
  if (currentRoom()?.slot !== profile.slot) leaveRoom();
  device.setSetting("current", profile.slot);
  updateEnrolment(profile, { used: next("used") });
  actAs(profile);
}

/** The current player and those who played last, in their usual order. @param {number} count */
export function latestProfiles(count) {
  /** @param {PlayerData} profile */
  const used = ({ slot }) => (slot === mine().slot ? next("used") : device.all("players").get(slot).used);
  const latest = profiles().sort((one, other) => used(other) - used(one));
  return profiles().filter(({ slot }) => latest.findIndex((each) => each.slot === slot) < count);
}

export const freshProfile = () => new PlayerData(randomId().slice(0, 8));

/** Add a player, or bring a removed one back. @param {PlayerData} profile */
export const enrol = (profile) => updateEnrolment(profile, { isRemoved: false });

/** @param {PlayerData} profile */
export function remove(profile) {
  updateEnrolment(profile, { isRemoved: true });
  if (!profiles().length) enrol(freshProfile());
  if (profile.slot === mine().slot) switchTo(profiles()[0]);
}

export const everyProfile = () => enrolments().map(([slot]) => new PlayerData(slot));

/** @param {Pick<PlayerData, "slot">} profile @returns {Enrolment | undefined} */
export const enrolmentOf = ({ slot }) => device.all("players").get(slot);

/** @param {PlayerData} profile @param {boolean} isForFamily Whether its other devices are to delete them too. */
export function destroy(profile, isForFamily = true) {
  const id = enrolmentOf(profile)?.id;
  if (id && isForFamily) device.set("forgotten", id, true);
  profile.clear();
  device.set("players", profile.slot, undefined);
}

/** What every page does first. A tab that is in a room stays its member's, whoever is chosen in another. */
export function initProfiles() {
  if (!profiles().length) enrol(removedProfiles().length ? freshProfile() : new PlayerData(FIRST_SLOT));
  if (!profiles().some(({ slot }) => slot === mine().slot)) actAs(profiles()[0]);
  const member = profiles().find(({ slot }) => slot === currentRoom()?.slot);
  if (member) actAs(member);
  else leaveRoom();
}
