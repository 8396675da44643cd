// Everyone's picture: a head, with a mood laid over it.
import { mine } from "../model/player_data.js";
import { ANIMALS, animalOf } from "../model/profiles.js";
import { computerLevel } from "../model/results.js";
import { seatHoldersOf, storedTable } from "../model/tables.js";
import { page } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { html, svg } from "../page/render.js";

/** @typedef {"calm" | "think" | "wince" | "cheer"} Mood */

/** @param {string} path From this folder. */
const sheet = (path) => new URL(path, import.meta.url).pathname;
const FACES = sheet("../faces.svg");

/** @param {string} head @param {Mood} mood @param {(Node | false)[]} more */
const face = (head, mood, ...more) =>
  html(
    "span",
    { class: "face", "data-head": head.split("#")[1], "data-mood": mood, "aria-hidden": "true" },
    svg(
      "svg",
      { viewBox: "0 0 100 100" },
      svg("use", { href: head }),
      svg("use", { href: `${FACES}#${mood}` }),
    ),
    ...more,
  );

/** @param {string} animal @param {Mood} mood */
export const animalFace = (animal, mood = "calm") => face(`${FACES}#${animal}`, mood);

/** @param {Mood} mood */
export const profileFace = (profile = mine(), mood = "calm") => animalFace(animalOf(profile), mood);

/** @param {string} game @param {number} level @param {Mood} mood */
export function computerFace(game, level, mood = "calm") {
  const own = `${sheet(`../../../${game}/web/static/cast.svg`)}#level-${level}`;
  return face(page.casts[game]?.length ? own : `${FACES}#robot`, mood, html("b", { "data-level": level }));
}

/** For whoever has no picture. @param {string} name Of an icon. */
export const iconFace = (name) => html("span", { class: "face plain", "aria-hidden": "true" }, icon(name));

/** A guest or a program may have given no animal. @param {string | null | undefined} animal @param {Mood} mood */
export const personFace = (animal, mood = "calm") =>
  ANIMALS.some((each) => each === animal) ? animalFace(`${animal}`, mood) : iconFace("person");

/** By seat, the players of this device who sit at a table. @param {string} id */
export const sittersAt = (id) =>
  new Map(seatHoldersOf(id).map((profile) => [storedTable(id, profile).seat, profile]));

/** @param {string} game @param {import("../types.js").SeatView} seat
 * @param {import("../model/player_data.js").PlayerData | undefined} sitter @param {Mood} mood */
export function seatFace(game, seat, sitter, mood = "calm") {
  if (computerLevel(seat)) return computerFace(game, computerLevel(seat), mood);
  if (sitter) return profileFace(sitter, mood);
  return personFace(seat.animal, mood);
}
