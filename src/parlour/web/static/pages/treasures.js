// A player's wardrobe and sticker album.
import { pictureChoices } from "../page/choices.js";
import { byId, onEachVisit } from "../page/dom.js";
import { counted, page, t } from "../page/i18n.js";
import { icon, picture, staticFile } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { html, render } from "../page/render.js";
import { play } from "../page/sound.js";
import { showMe } from "../panels/player_picker.js";
import { figure, profileLook } from "../players/faces.js";
import { outfitOf, wear } from "../players/outfit.js";
import { giftPicture, hasSticker, stickerPicture } from "../treasures/collection.js";

/** @import { Collection, Gift } from "../treasures/collection.js" */

/** @type {Collection[]} */
let collections = [];

/** It leads to where its stars are won. @param {Collection} collection @param {Gift} gift */
function lockedGift(collection, gift) {
  const { game } = collection;
  const values = { name: gift.name, game: page.titles[game] };
  const label = counted(
    "{name}: opens with {count} star in {game}",
    "{name}: opens with {count} stars in {game}",
    gift.stars,
    values,
  );
  return html(
    "a",
    {
      class: "pick locked",
      "data-key": gift.id,
      href: navigate.linkTo(`/${game}/journey`),
    },
    giftPicture(collection, gift),
    picture("lock"),
    html("span", { class: "star-count", "aria-hidden": "true" }, icon("star"), `${gift.stars}`),
    html("small", { "aria-hidden": "true" }, values.game),
    html("span", { class: "unseen" }, label),
  );
}

/** @param {string} slot @param {string} name @param {Map<Collection, number>} stars */
function shelf(slot, name, stars) {
  const all = collections
    .flatMap((collection) => collection.gifts.map((gift) => ({ collection, gift })))
    .filter(({ gift }) => gift.slot === slot)
    .sort((one, other) => one.gift.stars - other.gift.stars);
  const open = all.filter(({ collection, gift }) => gift.stars <= Number(stars.get(collection)));
  const plain = { collection: all[0].collection, gift: { slot, id: "", name: t("Plain") } };
  const choices = [plain, ...open].map(({ collection, gift }) => ({
    value: gift.id,
    label: gift.name,
    picture: giftPicture(collection, gift),
  }));
  /** @param {string} id */
  function onChoose(id) {
    wear(slot, id);
    play("card");
    show("cheer");
  }
  return html(
    "fieldset",
    { id: `shelf-${slot}`, class: "sheet" },
    html("legend", {}, html("h2", {}, name)),
    html(
      "div",
      { class: "picks" },
      ...pictureChoices(slot, choices, Object(outfitOf())[slot] ?? "", onChoose),
      ...all
        .filter((each) => !open.includes(each))
        .map(({ collection, gift }) => lockedGift(collection, gift)),
    ),
  );
}

/** @param {Collection} collection */
function albumPage(collection) {
  const items = collection.stickers.map((sticker) => {
    const isEarned = hasSticker(collection, sticker);
    return html(
      "li",
      { class: isEarned ? "pick" : "pick locked", "data-key": sticker.id },
      stickerPicture(collection, sticker),
      sticker.name,
      !isEarned && html("span", { class: "unseen" }, t("Not yet")),
    );
  });
  const earned = items.filter((item) => !item.matches(".locked")).length;
  return html(
    "section",
    { id: `album-${collection.game}`, class: "sheet album" },
    html(
      "h2",
      {},
      t("Stickers: {game}", { game: page.titles[collection.game] }),
      html("small", {}, `${earned}/${items.length}`),
    ),
    html("ul", { class: "picks" }, ...items),
  );
}

/** @param {import("../players/faces.js").Mood} [mood] */
function show(mood) {
  const stars = new Map(collections.map((collection) => [collection, collection.stars()]));
  const slots = [
    ["hat", t("Hats")],
    ...collections.flatMap((each) => Object.entries(each.slots).map(([slot, { name }]) => [slot, name])),
  ];
  const totals = collections.map(({ game }, index) =>
    html(
      "a",
      { class: "button", "data-key": game, href: navigate.linkTo(`/${game}/journey`) },
      html("span", { class: "star-count" }, icon("star"), `${stars.get(collections[index])}`),
      page.titles[game],
    ),
  );
  showMe();
  render(byId("model"), figure(profileLook(), mood));
  render(byId("totals"), ...totals);
  render(
    byId("shelves"),
    ...slots.map(([slot, name]) => shelf(slot, name, stars)),
    ...collections.map(albumPage),
  );
}

export async function start() {
  const games = byId("shelves").dataset.games?.split(" ") ?? [];
  const modules = await Promise.all(games.map((game) => import(staticFile("treasures.js", game))));
  collections = modules.map(({ TREASURES }) => TREASURES);
  onEachVisit(() => show());
}
