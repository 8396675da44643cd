// The house rules as one object, and its forms in a URL and in PGN tags. Other scripts pass it on whole.
// A new rule needs an entry in `PRINTED_RULES` and in `TAGS`, its control, and whatever shows it.
import { BALLS } from "./squares.js";

/** @typedef {Pick<import("../types.js").TrapOptionsOutput, keyof typeof PRINTED_RULES>} Rules */

export const PRINTED_RULES = {
  endless: false,
  lose_at: 1,
  winning_lead: /** @type {number | null} */ (null),
};
/** By rule, its PGN tag. A rule that is on or off has its own name as the tag's value. */
const TAGS = /** @satisfies {Record<keyof Rules, string>} */ ({
  endless: "Variant",
  lose_at: "LoseAt",
  winning_lead: "WinningLead",
});
export const RULE_TAGS = Object.values(TAGS);
const NAMES = /** @type {(keyof Rules)[]} */ (Object.keys(TAGS));

const [FEWEST_TO_TAKE, SHORT_TAKE, WINNING_LEAD] = [2, 4, 2];

/** Longer games than the short one can stall, so a lead wins them. @param {number} count */
const firstToTake = (count) => ({
  ...PRINTED_RULES,
  lose_at: BALLS - count,
  winning_lead: count > SHORT_TAKE ? WINNING_LEAD : null,
});

export const SHORT_GAME = firstToTake(SHORT_TAKE);
export const WHOLE_GAME = firstToTake(BALLS - 1);
export const GOALS = [
  ...Array.from({ length: BALLS - FEWEST_TO_TAKE }, (_, index) => firstToTake(FEWEST_TO_TAKE + index)),
  PRINTED_RULES,
];

/** Balls that were given are no lead: it must be won on top of them. @param {Rules} rules @param {number} given */
export const leadWithOdds = (rules, given) => rules.winning_lead && WINNING_LEAD + given;

/** @param {string | null | undefined} text @param {number | null} printed A rule that can be off is so at 0. */
const numberIn = (text, printed) =>
  text == null || (printed === null && text === "0") ? null : Number(text);

/** @param {(name: keyof Rules, printed: boolean | number | null) => unknown} read */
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
  rulesFrom((name, printed) =>
    typeof printed === "boolean" ? query.has(name) : numberIn(query.get(name), printed),
  );

/** @param {Rules} rules */
export const asAddress = (rules) =>
  Object.fromEntries(houseRules(rules).map((name) => [name, `${Number(rules[name])}`]));

/** @param {Record<string, string>} tags */
export const rulesInTags = (tags) =>
  rulesFrom((name, printed) =>
    typeof printed === "boolean"
      ? tags[TAGS[name]]?.toLowerCase() === name
      : numberIn(tags[TAGS[name]], printed),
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

/** The name that a goal is kept and chosen by. @param {Rules} rules */
export const goalId = (rules) =>
  winsAsPrinted(rules) && !rules.winning_lead ? "printed" : `${rules.lose_at}`;

/** @param {string} id @param {boolean} endless @returns {Rules} */
export function rulesFor(id, endless) {
  const goal = GOALS.find((each) => goalId(each) === id) ?? WHOLE_GAME;
  return endless ? { ...goal, endless, winning_lead: null } : goal;
}
