import { byId } from "./dom.js";

/** What the page's maker put in it for its scripts. A game's own values are under the game's name.
 * @type {{messages: Record<string, string>, titles: Record<string, string>, casts: Record<string, string[]>,
 *   outfits: Record<string, string[]>, table: string, invitation: string, address: string, isLocalOnly: boolean, isInRoom?: boolean,
 *   hasSwitch: boolean, linkBase?: string,
 *   code: string, [game: string]: any}} */
export const page = JSON.parse(byId("page-data").textContent ?? "");

const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);

/** Translate a message, and fill in its {names}.
 * @param {string} message @param {Record<string, string | number>} values */
export function t(message, values = {}) {
  return (page.messages[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/** As `t`, with the form that the language has for a {count}.
 * @param {string} one @param {string} other @param {number} count @param {Record<string, string | number>} values */
export function counted(one, other, count, values = {}) {
  const form = plurals.select(count) === "one" ? one : other;
  return t(form, { ...values, count });
}

const lists = new Intl.ListFormat(language);

/** @param {string[]} items */
export const listed = (items) => lists.format(items);

/** @param {number} value */
export const tenths = (value) =>
  value.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} milliseconds */
export const seconds = (milliseconds) => t("{seconds} s", { seconds: tenths(milliseconds / 1000) });
