import { byId, setText, typed } from "../shared/dom.js";
import { recall } from "../shared/memory.js";
import { once } from "../shared/notices.js";
import { t, today } from "../shared/words.js";
import { myName, openTable } from "../table/seats.js";
import { bestFor, scoreText, streak } from "../ubongo/records.js";
import { isTicked, onClicks, valueIn } from "./forms.js";

const SEATS = [0, 1, 2, 3];
const dialog = typed("seating", HTMLDialogElement);

const options = () => ({
  level: valueIn("ubongo-side"),
  difficulty: valueIn("ubongo-difficulty"),
  count: Number(valueIn("ubongo-count")),
  cards: Number(valueIn("ubongo-cards")),
  expert: isTicked("ubongo-expert"),
});

/** @param {string[]} seats @param {object} more */
const open = (seats, more = {}) =>
  openTable("ubongo", seats, { ...options(), own_tiles: seats.map(() => isTicked("ubongo-own")), ...more });

function showSeats() {
  for (const seat of SEATS) {
    const kind = valueIn(`kind-${seat}`);
    byId(`seat-${seat}`).dataset.kind = kind.split(":")[0];
  }
}

/** @param {string} second */
function askSeating(second) {
  for (const seat of SEATS) {
    typed(`kind-${seat}`, HTMLSelectElement).value = ["here", second][seat] ?? "none";
    typed(`side-${seat}`, HTMLSelectElement).value = valueIn("ubongo-side");
  }
  typed("name-0", HTMLInputElement).value = recall("name", "");
  showSeats();
  dialog.showModal();
}

function openSeated() {
  const taken = SEATS.filter((seat) => valueIn(`kind-${seat}`) !== "none");
  const kinds = taken.map((seat) => valueIn(`kind-${seat}`));
  const people = taken.flatMap((row, seat) => {
    const name =
      valueIn(`name-${row}`).trim() || (row ? t("Player {number}", { number: seat + 1 }) : myName());
    return kinds[seat] === "here" ? [{ name, seat }] : [];
  });
  const seated = {
    levels: taken.map((seat) => valueIn(`side-${seat}`)),
    own_tiles: taken.map((seat) => isTicked(`own-${seat}`)),
    starter: Math.max(
      taken.findIndex((seat) => isTicked(`youngest-${seat}`)),
      0,
    ),
  };
  return openTable(
    "ubongo",
    kinds.map((kind) => (kind.startsWith("computer") ? kind : "human")),
    { ...options(), ...seated },
    people,
  );
}

function showRecords() {
  const best = bestFor(options());
  const notes = [
    best && t("Your best: {score}", { score: scoreText(best, options().cards) }),
    streak() && t("Days in a row: {count}", { count: streak() }),
  ];
  setText(byId("ubongo-records"), notes.filter(Boolean).join(" · "));
}

onClicks({
  "ubongo-computer": () => open(["human", `computer:${valueIn("ubongo-level")}`]),
  "ubongo-invite": () => askSeating("link"),
  "ubongo-here": () => askSeating("here"),
  "ubongo-solo": () => open(["human"]),
  "ubongo-daily": () => openTable("ubongo", ["human"], { daily: today() }),
  "ubongo-practice": () => open(["human"], { practice: recall("ubongo.stage", 0) }),
});
dialog.addEventListener("change", showSeats);
dialog.addEventListener("submit", once(openSeated));
byId("ubongo-options").addEventListener("change", showRecords);
addEventListener("pageshow", showRecords);
