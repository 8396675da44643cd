// The rules that players chose, as one value, and its forms in an address and in a record. No script judges by them.

/** @typedef {Pick<import("../types.js").TrapOptionsOutput, "endless" | "lose_at">} Rules */

/** @type {Rules} */
export const PRINTED_RULES = { endless: false, lose_at: 1 };
/** The `lose_at` of "first to take four". */
export const SHORT_GAME = 5;

/** @param {Rules} options A table's, say. @returns {Rules} */
export const rulesIn = ({ endless, lose_at }) => ({ endless, lose_at });

/** @param {URLSearchParams} address @returns {Rules} */
export const rulesInAddress = (address) => ({
  endless: address.has("endless"),
  lose_at: Number(address.get("lose_at") ?? 1),
});

/** @param {Rules} rules @returns {Record<string, string>} */
export const asAddress = ({ endless, lose_at }) => ({
  ...(endless && { endless: "1" }),
  ...(lose_at > 1 && { lose_at: `${lose_at}` }),
});

/** @param {Record<string, string>} tags @returns {Rules} */
export const rulesInTags = (tags) => ({
  endless: tags.Variant?.toLowerCase() === "endless",
  lose_at: Number(tags.LoseAt ?? 1),
});

/** @param {Rules} rules @returns {Record<string, string>} */
export const asTags = ({ endless, lose_at }) => ({
  ...(endless && { Variant: "endless" }),
  ...(lose_at !== 1 && { LoseAt: `${lose_at}` }),
});
