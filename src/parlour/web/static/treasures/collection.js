// What stars open, and the stickers for firsts. Each game lists its own, in its `treasures.js`.
import { factsOf, recordFact } from "../model/facts.js";
import { mine } from "../model/player_data.js";
import { sprite, staticFile } from "../page/icons.js";
import { face, profileLook } from "../players/faces.js";

/** @typedef {{slot: string, id: string, stars: number, name: string}} Gift */
/** Without `isEarned`, it is given by `awardSticker`. @typedef {{id: string, name: string, isEarned?: () => boolean}} Sticker */
/** Gifts are in the order in which they open. `sample` draws one, or with an empty id, the plain kind.
 * @typedef {{game: string, stars: () => number, gifts: Gift[], stickers: Sticker[],
 *   slots: Record<string, {name: string, sample: (id: string) => Node}>}} Collection */

/** @param {string} game @param {string} id */
export function awardSticker(game, id, player = mine()) {
  recordFact("stickers", `${game}.${id}`, { version: 1, at: Date.now() }, player);
}

/** @param {Collection} collection @param {Sticker} sticker */
export const hasSticker = ({ game }, { id, isEarned }) =>
  factsOf("stickers").has(`${game}.${id}`) || Boolean(isEarned?.());

/** @param {Collection} collection @param {Sticker} sticker */
export const stickerPicture = ({ game }, { id }) =>
  sprite("sticker", "100 100", `${staticFile("art/stickers.svg", game)}#${id}`);

/** @param {Collection} collection @param {Pick<Gift, "slot" | "id">} gift */
export const giftPicture = ({ slots }, { slot, id }) =>
  slot === "hat" ? face({ ...profileLook(), hat: id }) : slots[slot].sample(id);

/** @param {Collection} collection @param {number} stars */
export const nextGift = ({ gifts }, stars) => gifts.find((each) => each.stars > stars);

/** @param {number} stars @param {string} slot @param {string} id @param {string} name @returns {Gift} */
export const gift = (stars, slot, id, name) => ({ stars, slot, id, name });
