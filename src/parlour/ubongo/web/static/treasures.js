// What Ubongo's stars open, and its stickers.
import { factsOf } from "../../../web/static/model/facts.js";
import { gamesOf, winsAgainst } from "../../../web/static/model/results.js";
import { t } from "../../../web/static/page/i18n.js";
import { html } from "../../../web/static/page/render.js";
import { gift } from "../../../web/static/treasures/collection.js";
import { tilePicture } from "./board/pictures.js";
import { STEPS } from "./journey.js";
import { DAILY_CARDS, dailies, starsOf } from "./model/progress.js";
import { cellsOf } from "./model/shapes.js";

const CHEETAH = 5;

/** @param {string} kind Of exercise. */
const hasDone = (kind) => STEPS.some((step) => "kind" in step && step.kind === kind && starsOf(step) > 0);

/** @type {import("../../../web/static/treasures/collection.js").Collection} */
export const TREASURES = {
  game: "ubongo",
  stars: () => STEPS.reduce((sum, step) => sum + starsOf(step), 0),
  slots: {
    tiles: {
      name: t("Tiles"),
      sample: (id) => html("span", { class: "sample-tile" }, tilePicture("blue", cellsOf(["#.", "##"]), id)),
    },
  },
  gifts: [
    gift(3, "hat", "flowers", t("Flower crown")),
    gift(8, "tiles", "stitches", t("Stitched tiles")),
    gift(15, "hat", "propeller", t("Propeller cap")),
    gift(24, "tiles", "waves", t("Wavy tiles")),
    gift(34, "hat", "explorer", t("Explorer’s hat")),
    gift(46, "tiles", "gems", t("Jewel tiles")),
    gift(58, "hat", "pirate", t("Pirate’s hat")),
    gift(72, "tiles", "stripes", t("Striped tiles")),
    gift(88, "hat", "tophat", t("Top hat")),
    gift(105, "tiles", "gold", t("Studded tiles")),
    gift(125, "hat", "viking", t("Viking helmet")),
  ],
  stickers: [
    {
      id: "card",
      name: t("First card"),
      isEarned: () => [...factsOf("ubongo.cards").values()].some(({ stars }) => stars > 0),
    },
    { id: "call", name: t("Be first to call") },
    { id: "quick", name: t("Under ten seconds") },
    { id: "close", name: t("Just in time") },
    {
      id: "win",
      name: t("First win"),
      isEarned: () => gamesOf("ubongo").some(({ result }) => result === "won"),
    },
    {
      id: "friend",
      name: t("Play with a friend"),
      isEarned: () =>
        gamesOf("ubongo").some(({ against }) => against.some((each) => typeof each === "string")),
    },
    {
      id: "daily",
      name: t("All of today’s five"),
      isEarned: () => Object.values(dailies()).some(({ solved }) => solved === DAILY_CARDS),
    },
    { id: "sand", name: t("Beat the sand"), isEarned: () => hasDone("sand") },
    { id: "ways", name: t("Find every way"), isEarned: () => hasDone("ways") },
    { id: "four", name: t("Four tiles") },
    { id: "five", name: t("Five tiles") },
    {
      id: "cheetah",
      name: t("Outrun the cheetah"),
      isEarned: () => winsAgainst("ubongo", CHEETAH).length > 0,
    },
  ],
};
