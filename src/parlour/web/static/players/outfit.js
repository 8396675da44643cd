// What a player wears: a hat, a board, an emblem on their balls and a pattern on their tiles.
import { mine } from "../model/player_data.js";
import { page } from "../page/i18n.js";

/** @typedef {import("../types.js").Outfit} Outfit */

/** What a later Parlour has opened is kept, and not worn. @returns {Outfit} */
export const outfitOf = (profile = mine()) =>
  Object.fromEntries(
    Object.entries(page.outfits).flatMap(([slot, known]) => {
      const worn = profile.getSetting(`setting.outfit-${slot}`, "");
      return known.includes(worn) ? [[slot, worn]] : [];
    }),
  );

/** An empty name takes it off. @param {string} slot @param {string} name */
export const wear = (slot, name) => mine().setSetting(`setting.outfit-${slot}`, name);

/** As a request has it: left out if there is nothing to show. */
export const outfitToSend = (profile = mine()) =>
  Object.keys(outfitOf(profile)).length ? outfitOf(profile) : undefined;
