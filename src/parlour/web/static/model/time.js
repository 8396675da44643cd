/** @param {number} milliseconds */
export function minutes(milliseconds) {
  const whole = Math.max(Math.floor(milliseconds / 1000), 0);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

/** The player's own date, as 2026-12-31. @param {number} daysAgo */
export function today(daysAgo = 0, now = new Date()) {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const CLOCK_SLACK_MS = 5 * 60_000;

/** A time in the future came from a wrong clock, and sorts as the oldest. @param {number} time */
export const unlessFuture = (time) => (time > Date.now() + CLOCK_SLACK_MS ? 0 : time);
