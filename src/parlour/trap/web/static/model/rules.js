// The house rules as one object, and its forms in a URL and in PGN tags. Other scripts pass it on whole.
// A new rule needs an entry in `PRINTED_RULES` and in `TAGS`, its control, and whatever shows it.
import { BALLS } from "./squares.js";

/** @typedef {Pick<import("../types.js").TrapOptionsOutput, keyof typeof PRINTED_RULES>} Rules */

export const PRINTED_RULES = { endless: false, lose_at: 1 };
/** By rule, its PGN tag. A rule that is on or off has its own name as the tag's value. */
const TAGS = /** @satisfies {Record<keyof Rules, string>} */ ({ endless: "Variant", lose_at: "LoseAt" });
export const RULE_TAGS = Object.values(TAGS);
const NAMES = /** @type {(keyof Rules)[]} */ (Object.keys(TAGS));

/** The two goals on offer: "first to take four", and the game as printed. */
export const SHORT_GAME = { ...PRINTED_RULES, lose_at: 5 };
export const GOALS = [SHORT_GAME, PRINTED_RULES];

/** @param {(name: keyof Rules, printed: boolean | number) => unknown} read */
const rulesFrom = (read) =>
  /** @type {Rules} */ (
    Object.fromEntries(NAMES.map((name) => [name, read(name, PRINTED_RULES[name]) ?? PRINTED_RULES[name]]))
  );

/** Those that differ from the printed rules. @param {Rules} rules */
const houseRules = (rules) => NAMES.filter((name) => rulesIn(rules)[name] !== PRINTED_RULES[name]);

/** @param {Rules} options A table's, say. */
export const rulesIn = (options) => rulesFrom((name) => options[name]);

/** @param {URLSearchParams} query */
export const rulesInAddress = (query) =>
  rulesFrom((name, printed) => (printed === false ? query.has(name) : Number(query.get(name) ?? printed)));

/** @param {Rules} rules */
export const asAddress = (rules) =>
  Object.fromEntries(houseRules(rules).map((name) => [name, `${Number(rules[name])}`]));

/** @param {Record<string, string>} tags */
export const rulesInTags = (tags) =>
  rulesFrom((name, printed) =>
    printed === false ? tags[TAGS[name]]?.toLowerCase() === name : Number(tags[TAGS[name]] ?? printed),
  );

/** @param {Rules} rules */
export const asTags = (rules) =>
  Object.fromEntries(
    houseRules(rules).map((name) => [TAGS[name], rules[name] === true ? name : `${rules[name]}`]),
  );

/** How many of a side's balls must be taken to beat it. @param {Rules} rules */
export const ballsToTake = (rules, balls = BALLS) => balls - rules.lose_at;

/** @param {Rules} rules */
export const winsAsPrinted = (rules) => rules.lose_at === PRINTED_RULES.lose_at;
