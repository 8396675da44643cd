// The rules that players chose, as one value, and its forms in an address and in a record. No script judges by them.

/** @typedef {Omit<import("../types.js").TrapOptionsOutput, "fen" | "clock">} Rules */

/** @type {Rules} */
export const PRINTED_RULES = { endless: false };

/** @param {Rules} options A table's, say. @returns {Rules} */
export const rulesIn = ({ endless }) => ({ endless });

/** @param {URLSearchParams} address @returns {Rules} */
export const rulesInAddress = (address) => ({ endless: address.has("endless") });

/** @param {Rules} rules @returns {Record<string, string>} */
export const asAddress = ({ endless }) => (endless ? { endless: "1" } : {});

/** @param {Record<string, string>} tags @returns {Rules} */
export const rulesInTags = (tags) => ({ endless: tags.Variant?.toLowerCase() === "endless" });

/** @param {Rules} rules @returns {Record<string, string>} */
export const asTags = ({ endless }) => (endless ? { Variant: "endless" } : {});
