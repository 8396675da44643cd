// Telling a player of a new gift or sticker, once. The note lies over the top bar, clear of the game.
import { factsOf, recordFact } from "../model/facts.js";
import { pause } from "../model/time.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { announce } from "../page/notices.js";
import { html } from "../page/render.js";
import { play } from "../page/sound.js";
import { wear } from "../players/outfit.js";
import { giftPicture, hasSticker, stickerPicture } from "./collection.js";

/** @import { Collection, Gift } from "./collection.js" */

/** What has just happened is seen and heard first. */
const WAIT_MS = 2200;
const [STICKER_MS, GIFT_MS] = [3000, 6000];
/** A player from before there were treasures may have many at once. */
const MAX_TOLD = 3;

let isTelling = false;

/** @param {Gift} gift */
function wearButton({ slot, id }) {
  /** @param {{currentTarget: HTMLElement}} event */
  function onclick({ currentTarget: button }) {
    wear(slot, id);
    dispatchEvent(new Event("outfitchange"));
    button.closest(".treasure-news")?.remove();
  }
  return html("button", { class: "primary", onclick }, icon("check"), t("Use it"));
}

/** @param {Collection} collection */
function untold(collection) {
  const stars = collection.stars();
  const stickers = collection.stickers.map((sticker) => ({
    key: `${collection.game}.${sticker.id}`,
    sticker,
  }));
  const gifts = collection.gifts.map((gift) => ({ key: `${gift.slot}.${gift.id}`, gift }));
  return [...stickers, ...gifts].filter(
    (each) =>
      !factsOf("told").has(each.key) &&
      ("gift" in each ? each.gift.stars <= stars : hasSticker(collection, each.sticker)),
  );
}

/** @param {Collection} collection @param {ReturnType<typeof untold>[number]} news */
async function tell(collection, news) {
  const isGift = "gift" in news;
  const [title, { name }] = isGift ? [t("A gift for you!"), news.gift] : [t("A new sticker!"), news.sticker];
  const note = html(
    "div",
    { class: "treasure-news" },
    isGift ? giftPicture(collection, news.gift) : stickerPicture(collection, news.sticker),
    html("p", { "data-read": true }, html("b", {}, title), " ", name),
    isGift && wearButton(news.gift),
  );
  document.body.append(note);
  announce(`${title} ${name}`);
  play("gift");
  await pause(isGift ? GIFT_MS : STICKER_MS);
  note.remove();
}

/** Call it whenever something may have been earned. What a page has no time for waits for the next.
 * @param {Collection} collection */
export async function showNews(collection, wait = WAIT_MS) {
  if (isTelling) return;
  isTelling = true;
  await pause(wait);
  for (let left = untold(collection); left.length; left = untold(collection)) {
    recordFact("told", left[0].key, { version: 1, at: Date.now() });
    if (left.length <= MAX_TOLD) await tell(collection, left[0]);
  }
  isTelling = false;
}
