// The one rule for a person's name. `core/names.py` is the same rule for the server, and gives its reasons.

const MAX_LETTERS = 40;
const MAX_STACKED = 5;
const MAX_TAGS = 7;
const JOINERS = ["\u200c", "\u200d", "\u180e"];
const FLAG = "\u{1f3f4}";
const TAG = /[\u{e0020}-\u{e007f}]/u;
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u;

/** As much of a name as keeps the rule, which may be nothing. @param {string} name */
export function cleanName(name) {
  let [kept, base, marks, tags] = ["", "", 0, 0];
  for (const char of name.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ")) {
    if (/\p{Zs}/u.test(char)) {
      kept += char;
      base = "";
    } else if (/\p{M}/u.test(char)) {
      if (!/\p{Mc}/u.test(char)) marks++;
      if (base && marks <= MAX_STACKED) kept += char;
    } else if (JOINERS.includes(char)) {
      if (/\P{ASCII}/u.test(base) && !JOINERS.includes(kept.slice(-1))) kept += char;
    } else if (TAG.test(char)) {
      if (++tags <= MAX_TAGS && base === FLAG) kept += char;
    } else if (!INVISIBLE.test(char)) {
      kept += char;
      [base, marks, tags] = [char, 0, 0];
    }
  }
  return [...kept.trim()].slice(0, MAX_LETTERS).join("").trim();
}
