import { recall } from "../../../../web/static/model/memory.js";
import { byId, onEachVisit, setText, typed } from "../../../../web/static/page/dom.js";
import { isTicked, numberIn, onClicks, valueIn } from "../../../../web/static/page/forms.js";
import { once } from "../../../../web/static/page/once.js";
import { t } from "../../../../web/static/page/words.js";
import { myName } from "../../../../web/static/players/names.js";
import { openTable } from "../../../../web/static/players/seats.js";
import { playDaily } from "../daily.js";
import { bestFor, practiceStage, streak } from "../model/progress.js";
import { scoreText } from "../words.js";

/** @import { Transport } from "../seam.js" */
/** @typedef {import("../types.js").UbongoOptionsOutput} Options */

const SEATS = [0, 1, 2, 3];

/** @param {string} id */
const levelIn = (id) => /** @type {Options["level"]} */ (valueIn(id));

const usual = () => ({
  level: levelIn("ubongo-side"),
  difficulty: /** @type {Options["difficulty"]} */ (valueIn("ubongo-difficulty")),
  expert: isTicked("ubongo-expert"),
});

/** Only the numbers that count for so many players, so that a wrong one blocks no other game. @param {number} players */
const options = (players) => ({
  ...usual(),
  ...(players > 1 ? { count: numberIn("ubongo-count") } : { cards: numberIn("ubongo-cards") }),
});

function showSeats() {
  for (const seat of SEATS) {
    const kind = valueIn(`kind-${seat}`);
    byId(`seat-${seat}`).dataset.kind = kind.split(":")[0];
  }
}

/** @param {string} second */
function askSeating(second) {
  numberIn("ubongo-count");
  for (const seat of SEATS) {
    typed(`kind-${seat}`, HTMLSelectElement).value = ["here", second][seat] ?? "none";
    typed(`side-${seat}`, HTMLSelectElement).value = valueIn("ubongo-side");
    typed(`own-${seat}`, HTMLInputElement).checked = isTicked("ubongo-own");
  }
  typed("name-0", HTMLInputElement).value = recall("name", "");
  showSeats();
  typed("seating", HTMLDialogElement).showModal();
}

/** @param {Transport} transport */
function openSeated(transport) {
  const taken = SEATS.filter((seat) => valueIn(`kind-${seat}`) !== "none");
  const kinds = taken.map((seat) => valueIn(`kind-${seat}`));
  const people = taken.flatMap((row, seat) => {
    const name =
      valueIn(`name-${row}`).trim() || (row ? t("Player {number}", { number: seat + 1 }) : myName());
    return kinds[seat] === "here" ? [{ name, seat }] : [];
  });
  const seated = {
    levels: taken.map((seat) => levelIn(`side-${seat}`)),
    own_tiles: taken.map((seat) => isTicked(`own-${seat}`)),
    starter: Math.max(
      taken.findIndex((seat) => isTicked(`youngest-${seat}`)),
      0,
    ),
  };
  const seats = kinds.map((kind) => (kind.startsWith("computer") ? kind : "human"));
  return openTable(
    transport,
    { game: "ubongo", seats, options: { ...options(seats.length), ...seated } },
    people,
  );
}

function showRecords() {
  const cards = Number(valueIn("ubongo-cards"));
  const best = bestFor({ ...usual(), cards, own_tiles: [isTicked("ubongo-own")] });
  const notes = [
    best && t("Your best: {score}", { score: scoreText(best, cards) }),
    streak() && t("Days in a row: {count}", { count: streak() }),
  ];
  setText(byId("ubongo-records"), notes.filter(Boolean).join(" · "));
}

/** @param {Transport} transport */
export function start(transport) {
  /** @param {string[]} seats @param {Partial<Options>} more */
  const open = (seats, more = {}) => {
    const own_tiles = seats.map(() => isTicked("ubongo-own"));
    return openTable(transport, {
      game: "ubongo",
      seats,
      options: { ...(more.practice == null ? options(seats.length) : usual()), own_tiles, ...more },
    });
  };

  onClicks({
    "ubongo-computer": () => open(["human", `computer:${valueIn("ubongo-level")}`]),
    "ubongo-invite": () => askSeating("link"),
    "ubongo-here": () => askSeating("here"),
    "ubongo-solo": () => open(["human"]),
    "ubongo-daily": () => playDaily(transport),
    "ubongo-practice": () => open(["human"], { practice: practiceStage() }),
  });
  byId("seating").addEventListener("change", showSeats);
  byId("seating").addEventListener(
    "submit",
    once(() => openSeated(transport)),
  );
  byId("ubongo-options").addEventListener("change", showRecords);
  onEachVisit(showRecords);
}
