// Settings merge by last write wins, allowing for a device whose clock is wrong.
import { canonical } from "./digest.js";
import { unlessFuture } from "./time.js";

/** When it was chosen, its value, and the times of any that it replaced although they claim to be later.
 * @typedef {[number, string | number | boolean, ...number[]]} Setting */

/** @param {Setting} setting @param {Setting | undefined} old @returns {Setting} */
function replacing([at, value, ...replaced], old) {
  const times = old ? [old[0], ...old.slice(2).map(Number), ...replaced] : replaced;
  return [at, value, ...[...new Set(times.filter((time) => time > at))].sort()];
}

/** @param {Setting[1]} value @param {Setting | undefined} old */
export function chosenNow(value, old) {
  const now = Date.now();
  return replacing([now + Number(now === old?.[0]), value], old);
}

/** @param {Setting} one @param {Setting} other */
function isLater(one, other) {
  if (one.includes(other[0], 2)) return true;
  if (other.includes(one[0], 2)) return false;
  const lead = unlessFuture(one[0]) - unlessFuture(other[0]) || one[0] - other[0];
  return lead ? lead > 0 : canonical(one[1]) > canonical(other[1]);
}

/** @param {Setting | undefined} own @param {Setting} other */
export const mergedSetting = (own, other) =>
  !own || isLater(other, own) ? replacing(other, own) : replacing(own, other);
