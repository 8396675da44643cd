// A clock for two at a wooden board. It goes by the time of day, so it runs on through a reload.

/** `since` is when the side to move's time began to run, or null while it stands still.
 * @typedef {{left: number[], turn: number, since: number | null, increment: number, before?: Pick<Clock, "left" | "turn">[]}} Clock */

const MAX_UNDONE = 20;

/** @param {number} seconds @param {number} increment @returns {Clock} */
export const newClock = (seconds, increment) => ({
  left: [1000 * seconds, 1000 * seconds],
  turn: 0,
  since: null,
  increment: 1000 * increment,
});

/** @param {Clock} clock @param {number} now */
export const timesLeft = ({ left, turn, since }, now) =>
  left.map((time, side) =>
    side === turn && since !== null ? Math.max(time - Math.max(now - since, 0), 0) : time,
  );

/** The side whose time has run out, or -1. @param {Clock} clock @param {number} now */
export const fallen = (clock, now) => timesLeft(clock, now).indexOf(0);

/** @param {Clock} clock @param {number} now @returns {Clock} */
export const paused = (clock, now) => ({ ...clock, left: timesLeft(clock, now), since: null });

/** Any press starts a clock that stands still. @param {Clock} clock @param {number} side @param {number} now @returns {Clock} */
export function pressed(clock, side, now) {
  if (fallen(clock, now) >= 0) return clock;
  if (clock.since === null) return { ...clock, since: now };
  if (side !== clock.turn) return clock;
  const left = timesLeft(clock, now);
  return {
    ...clock,
    left: left.map((time, each) => time + (each === side ? clock.increment : 0)),
    turn: 1 - side,
    since: now,
    before: [...(clock.before ?? []), { left, turn: side }].slice(-MAX_UNDONE),
  };
}

/** As it stood just before the last press, and stopped. @param {Clock} clock @returns {Clock} */
export const undone = (clock) => ({
  ...clock,
  ...clock.before?.at(-1),
  since: null,
  before: clock.before?.slice(0, -1),
});
