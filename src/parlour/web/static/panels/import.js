// Importing a player, or the app's games, from a file or a link.

import { BadCopy, isCopyOf, isExport, logsIn, MAX_BYTES, mergeInto, parseCopy } from "../model/copies.js";
import { textInFile, textInLink } from "../model/copy_encoding.js";
import { upgraded } from "../model/migration.js";
import { device, mine, PlayerData } from "../model/player_data.js";
import { ANIMALS, enrol, freshProfile, isBlank, profiles, removedProfiles } from "../model/profiles.js";
import { write } from "../model/store.js";
import {
  everyTable,
  isHere,
  placeHere,
  placesOf,
  saveTable,
  seatHoldersOf,
  storedTable,
} from "../model/tables.js";
import { whileBusy } from "../page/busy_indicator.js";
import { byId, setText, typed } from "../page/dom.js";
import { counted, t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { animalFace } from "../players/faces.js";
import { animalName, cleanName, nameOf } from "../players/names.js";
import { requestPersistentStorage } from "../players/persistence.js";
import { handOverTo } from "./player_picker.js";

/** @import { Copy, Log } from "../model/copies.js" */
/** @typedef {Pick<import("../transport/transport.js").Transport, "logs">} Transport */
/** What the page says once it has started afresh. `elsewhere` counts the games that cannot be opened here.
 * @typedef {{slot: string, games: number, elsewhere: number, undoing?: import("../model/store.js").Change[]}} Arrival */

/** @param {string} text */
export function tell(text) {
  setText(byId("copy-news"), text);
  byId("copy-news").scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof BadCopy)) throw error;
  const why = {
    foreign: t("That is not a copy of a Parlour player."),
    broken: t("That copy is damaged or cut short."),
    encoding: t("That file is not UTF-8. Save it as UTF-8, and open it again."),
    huge: t("That is too large to be a player: the most is {size} MB.", { size: MAX_BYTES / 1e6 }),
    newer: t("That copy is from a newer Parlour. Update this one first."),
    full: t("This browser has no room to keep that player."),
    server: t("That file holds games for a server, which takes them in with the command parlour import."),
  };
  tell(`${why[error.kind]} ${t("Nothing has changed.")}`);
}

/** Returns the ids under which they are kept, by their own. @param {Transport} transport @param {Log[]} logs */
const storeLogs = async (transport, logs) =>
  (await transport.logs?.add(logs).catch(() => Promise.reject(new BadCopy("full")))) ?? {};

/** Whoever has a seat at one of these finds it here. One that went on differently in two places is now two games.
 * @param {Record<string, string>} stored */
function listStored(stored) {
  for (const [id, keptAs] of Object.entries(stored)) {
    for (const profile of seatHoldersOf(id)) {
      const table = storedTable(id, profile);
      if (keptAs !== id && everyTable(profile).has(keptAs)) continue;
      const places = keptAs === id ? [...new Set([...placesOf(table), placeHere()])].sort() : [placeHere()];
      // The next look at the table tells its true status.
      const status = table.status === "gone" || keptAs !== id ? "playing" : table.status;
      saveTable(keptAs, { ...table, places, status }, profile);
    }
  }
}

/** @param {Transport} transport @param {Copy} copy @param {PlayerData} profile @param {boolean} canUndo */
async function importInto(transport, copy, profile, canUndo) {
  const stored = await storeLogs(transport, copy.logs ?? []);
  const undoing = await mergeInto(copy, profile);
  enrol(profile);
  listStored(stored);
  const seated = Object.keys(copy.tables).filter(
    (id) => copy.tables[id].tokens.length && storedTable(id, profile).status !== "gone",
  );
  const here = transport.logs
    ? [...(await transport.logs.having(seated)), ...seated.filter((id) => copy.tables[id].link)]
    : seated.filter((id) => isHere(storedTable(id, profile)));
  /** @type {Arrival} */
  const arrival = { slot: profile.slot, games: here.length, elsewhere: seated.length - here.length };
  device.saveDraft("arrival", { ...arrival, ...(canUndo && { undoing }) });
  requestPersistentStorage();
  await handOverTo(profile);
}

/** Nothing changes until someone says where the copy goes. @param {Transport} transport @param {Copy} copy */
function offer(transport, copy) {
  const dialog = typed("arriving", HTMLDialogElement);
  const animal = ANIMALS.find((each) => each === copy.settings.face?.[1]) ?? ANIMALS[0];
  const typedName = cleanName(`${copy.settings.name?.[1] ?? ""}`);
  const name = typedName || animalName(animal);
  const same = [...profiles(), ...removedProfiles()].find((profile) => isCopyOf(copy, profile));
  // Two children may share a name, above all one that nobody chose.
  const namesake = typedName && profiles().find((profile) => nameOf(profile) === name && !isBlank(profile));
  const joined = same ?? namesake;
  /** @param {string} id @param {PlayerData} profile @param {string} words */
  const button = (id, profile, words) => {
    const isGuess = !same && profile === namesake;
    function choose() {
      dialog.close();
      return importInto(transport, copy, profile, isGuess).catch(explain);
    }
    return html("button", { id, class: !isGuess && "primary", onclick: once(choose) }, words);
  };
  render(byId("arrival"), animalFace(animal, "cheer"), html("bdi", {}, name));
  render(
    byId("arrival-choices"),
    !same && button("add-copy", profiles().find(isBlank) ?? freshProfile(), t("Add this player")),
    joined && button("join-copy", joined, t("Join with {name}", { name: nameOf(joined) })),
  );
  tell("");
  dialog.showModal();
}

/** @param {Transport} transport @param {string} text @param {() => unknown} onGames */
async function importGames(transport, text, onGames) {
  if (!transport.logs) throw new BadCopy("server");
  const stored = await storeLogs(transport, logsIn(text));
  listStored(stored);
  const ids = Object.keys(stored);
  const waiting = ids.some((id) => !seatHoldersOf(id).length)
    ? t("Each player’s own file brings their seats.")
    : "";
  tell(
    `${counted("{count} game is on this device now.", "{count} games are on this device now.", ids.length)} ${waiting}`,
  );
  onGames();
}

function showImportResult() {
  /** @type {Arrival | undefined} */
  const arrival = device.draft("arrival");
  if (arrival?.slot !== mine().slot) return;
  const { games, elsewhere, undoing } = arrival;
  const name = nameOf(new PlayerData(arrival.slot));
  function undo() {
    write(undoing ?? []);
    device.saveDraft("arrival", undefined);
    return handOverTo(mine());
  }
  const lines = [
    counted("{name} is here, with {count} game.", "{name} is here, with {count} games.", games, { name }),
    elsewhere > 0 &&
      counted(
        "{count} more game opens only where it was played.",
        "{count} more games open only where they were played.",
        elsewhere,
      ),
  ];
  render(
    byId("player-news"),
    html("span", { "data-read": true }, lines.filter(Boolean).join(" ")),
    undoing && html("button", { id: "undo-join", onclick: once(undo) }, icon("undo"), t("Undo")),
  );
  if (!undoing) device.saveDraft("arrival", undefined);
}

/** @param {Transport} transport @param {() => unknown} onGames */
export function listenForImports(transport, onGames) {
  /** @param {Promise<string>} reading */
  const bringIn = (reading) =>
    whileBusy(reading)
      .then((text) =>
        isExport(text) ? importGames(transport, text, onGames) : offer(transport, upgraded(parseCopy(text))),
      )
      .catch(explain);
  function lookInAddress() {
    const code = new URLSearchParams(location.hash.slice(1)).get("copy");
    if (code === null) return;
    navigate.replaceState(null, "");
    bringIn(textInLink(code));
  }
  const picker = typed("player-file", HTMLInputElement);
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) bringIn(textInFile(file));
    picker.value = "";
  });
  byId("open-player").addEventListener("click", () => picker.click());
  addEventListener("hashchange", lookInAddress);
  showImportResult();
  lookInAddress();
}
