import { byId } from "./dom.js";

/** What the server put in the page for its scripts.
 * @type {{messages: Record<string, string>, sets: Record<string, Record<string, string[]>>,
 *   table: string, invitation: string, isLocalOnly: boolean}} */
export const page = JSON.parse(byId("page-data").textContent ?? "");

const language = document.documentElement.lang;

/** Translate a message, and fill in its {names}.
 * @param {string} message @param {Record<string, string | number>} values */
export function t(message, values = {}) {
  return (page.messages[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language).format(items);

/** @param {number} value */
export const tenths = (value) =>
  value.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} milliseconds */
export const seconds = (milliseconds) => t("{seconds} s", { seconds: tenths(milliseconds / 1000) });

/** @param {number} milliseconds */
export function minutes(milliseconds) {
  const whole = Math.max(Math.floor(milliseconds / 1000), 0);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

/** The player's own date, as 2026-12-31. @param {number} daysAgo */
export function today(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}
