// The rooms that this device has a token for. They stay out of a player's copy: a member has one device.
import { mine, PlayerData } from "./player_data.js";
import { unlessFuture } from "./time.js";

/** @import { RoomView } from "../types.js" */
/** A class has a `title`, and its pupil a `name`.
 * @typedef {{token: string, game?: string, seen: number, title?: string, name?: string}} KeptRoom */

const FEW = 3;

/** @param {string} holder `host`, `wall` or a player's slot. @returns {ReadonlyMap<string, KeptRoom>} By code. */
const roomsOf = (holder) => new PlayerData(holder).all("rooms");

/** @param {string} code @param {string} holder */
export const keptRoom = (code, holder) => roomsOf(holder).get(code);

/** @param {string} code @param {string} holder */
export const tokenFor = (code, holder) => keptRoom(code, holder)?.token ?? "";

/** An empty token forgets it. That is for the server to cause, and never the date.
 * @param {string} code @param {string} holder @param {string} token @param {Partial<KeptRoom>} notes */
export function saveToken(code, holder, token, notes = {}) {
  const kept = { ...keptRoom(code, holder), ...notes, token, seen: Date.now() };
  new PlayerData(holder).set("rooms", code, token ? kept : undefined);
}

/** The token was refused, so the pupil may have been erased. If it works again, the name comes back.
 * @param {string} code @param {string} holder @param {string} token */
export function dropName(code, holder, token) {
  if (token === tokenFor(code, holder)) saveToken(code, holder, token, { name: undefined });
}

/** Those that this device hosts, or that its player is in: classes first, and then the latest. */
export const myRooms = () =>
  ["host", mine().slot]
    .flatMap((holder) =>
      [...roomsOf(holder)].map(([code, room]) => ({ code, isHost: holder === "host", ...room })),
    )
    .sort(
      (one, other) =>
        Number(!one.title) - Number(!other.title) || unlessFuture(other.seen) - unlessFuture(one.seen),
    );

/** By number. @param {Pick<RoomView, "members">} view */
export const namesIn = ({ members }) => new Map(members.map(({ member, name }) => [member, name]));

/** Whether a race's cards would show the class who is last: after it, or once only a few are without a point.
 * @param {RoomView["status"]} status @param {import("../types.js").BoardView[]} boards */
export function singlesOut(status, boards) {
  const behind = boards.filter(({ points }) => !points?.some(Boolean)).length;
  const isRace = boards.every(({ members }) => members.length === 1);
  return isRace && (status !== "playing" || (behind <= FEW && behind < boards.length));
}

/** The number of columns at which some cards come out largest.
 * @param {number} count @param {number} shape The space's width by its height. @param {number} cardShape Likewise. */
export function columnsFor(count, shape, cardShape) {
  const size = (/** @type {number} */ columns) =>
    Math.min(shape / columns / cardShape, 1 / Math.ceil(count / columns));
  return Array.from({ length: Math.max(count, 1) }, (_, index) => index + 1).reduce((best, each) =>
    size(each) > size(best) ? each : best,
  );
}
