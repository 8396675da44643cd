// What Trap's stars open, and its stickers.
import { factsOf } from "../../../web/static/model/facts.js";
import { gamesOf, winsAgainst } from "../../../web/static/model/results.js";
import { t } from "../../../web/static/page/i18n.js";
import { html } from "../../../web/static/page/render.js";
import { gift } from "../../../web/static/treasures/collection.js";
import { STEPS } from "./journey.js";
import { hasUsualStart } from "./model/odds.js";
import { starsOf, suits } from "./model/progress.js";
import { rankOf } from "./model/ratings.js";

const [YELLOW_BELT, DRAGON, MANY_PUZZLES] = [4, 10, 10];

const wins = () =>
  gamesOf("trap").filter(({ result, options }) => result === "won" && hasUsualStart(options));

/** @param {string} board @param {string} balls */
const sample = (board, balls) =>
  html(
    "span",
    { class: "sample-board", "data-board": board, "aria-hidden": "true" },
    ...["o", "x"].map((colour) => html("span", { class: `bead ${colour}`, "data-balls": balls })),
  );

/** @type {import("../../../web/static/treasures/collection.js").Collection} */
export const TREASURES = {
  game: "trap",
  stars: () => STEPS.reduce((sum, step) => sum + starsOf(step), 0),
  slots: {
    board: { name: t("Boards"), sample: (id) => sample(id, "") },
    balls: { name: t("Balls"), sample: (id) => sample("", id) },
  },
  gifts: [
    gift(3, "hat", "straw", t("Straw hat")),
    gift(7, "balls", "daisy", t("Flower balls")),
    gift(12, "board", "sea", t("Sea board")),
    gift(18, "hat", "sailor", t("Sailor’s cap")),
    gift(24, "balls", "heart", t("Heart balls")),
    gift(31, "board", "meadow", t("Meadow board")),
    gift(39, "hat", "alpine", t("Feathered hat")),
    gift(47, "balls", "rainbow", t("Rainbow balls")),
    gift(56, "board", "berry", t("Berry board")),
    gift(65, "hat", "toadstool", t("Toadstool hat")),
    gift(75, "balls", "star", t("Star balls")),
    gift(85, "board", "starry", t("Starry board")),
    gift(96, "hat", "wizard", t("Wizard’s hat")),
    gift(108, "balls", "flash", t("Lightning balls")),
    gift(120, "board", "castle", t("Castle board")),
    gift(135, "hat", "knight", t("Knight’s helmet")),
  ],
  stickers: [
    { id: "catch", name: t("First trap") },
    { id: "enter", name: t("First entering") },
    { id: "two", name: t("Two balls at once") },
    { id: "three", name: t("Three balls at once") },
    { id: "comeback", name: t("Catch up from behind") },
    { id: "win", name: t("First win"), isEarned: () => wins().length > 0 },
    { id: "spotless", name: t("Win, and lose no ball") },
    {
      id: "whole",
      name: t("Win a whole game"),
      isEarned: () => wins().some(({ seat, options }) => suits("whole", seat, options)),
    },
    {
      id: "friend",
      name: t("Play with a friend"),
      isEarned: () => gamesOf("trap").some(({ against }) => typeof against[0] === "string"),
    },
    {
      id: "puzzle",
      name: t("Solve ten puzzles"),
      isEarned: () => factsOf("trap.puzzles").size >= MANY_PUZZLES,
    },
    {
      id: "belt",
      name: t("Yellow belt"),
      isEarned: () => Math.max(rankOf("games"), rankOf("puzzles")) >= YELLOW_BELT,
    },
    {
      id: "dragon",
      name: t("Beat the dragon"),
      isEarned: () => winsAgainst("trap", DRAGON).some(({ options }) => hasUsualStart(options)),
    },
  ],
};
