// The rooms that this device has a token for. They stay out of a player's copy, since they soon expire.
import { device, mine } from "./memory.js";

/** @import { RoomView } from "../types.js" */
/** By code, and then by `host`, `wall` or a player's slot.
 * @typedef {Record<string, Record<string, {token: string, game: string, seen: number}>>} KeptRooms */

const FEW = 3;
const KEPT_MS = 90 * 24 * 3600 * 1000;

/** @returns {KeptRooms} */
const keptRooms = () => device.recall("rooms", {});

/** @param {string} code @param {string} holder */
export const tokenFor = (code, holder) => keptRooms()[code]?.[holder]?.token ?? "";

/** An empty token forgets it. @param {string} code @param {string} holder @param {string} token @param {string} game */
export function keepToken(code, holder, token, game = "") {
  const rooms = keptRooms();
  rooms[code] = { ...rooms[code], [holder]: { token, game, seen: Date.now() } };
  const current = Object.entries(rooms).flatMap(([each, holders]) => {
    const left = Object.entries(holders).filter(([, kept]) => kept.token && kept.seen > Date.now() - KEPT_MS);
    return left.length ? [[each, Object.fromEntries(left)]] : [];
  });
  device.remember("rooms", Object.fromEntries(current));
}

/** Those that this device hosts, or that its player is in, the latest first. */
export const myRooms = () =>
  Object.entries(keptRooms())
    .flatMap(([code, holders]) =>
      ["host", mine().slot].flatMap((holder) =>
        holders[holder] ? { code, isHost: holder === "host", ...holders[holder] } : [],
      ),
    )
    .sort((one, other) => other.seen - one.seen);

/** By number. The second Emma is "Emma (2)". @param {Pick<RoomView, "members">} view */
export function namesIn({ members }) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return new Map(
    members.map(({ member, name }) => {
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      return [member, count > 1 ? `${name} (${count})` : name];
    }),
  );
}

/** Whether a race's cards would show the class who is last: after it, or once only a few are without a point.
 * @param {RoomView["status"]} status @param {import("../types.js").BoardView[]} boards */
export function singlesOut(status, boards) {
  const behind = boards.filter(({ points }) => !points?.some(Boolean)).length;
  const isRace = boards.every(({ members }) => members.length === 1);
  return isRace && (status !== "playing" || (behind <= FEW && behind < boards.length / 2));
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
