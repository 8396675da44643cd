import { cleanName } from "../model/name.js";
import { mine } from "../model/player_data.js";
import { animalOf } from "../model/profiles.js";
import { computerLevel } from "../model/results.js";
import { page, t } from "../page/i18n.js";

/** @typedef {import("../types.js").SeatView} Seat */

export { cleanName };

/** @param {string} animal */
export const animalName = (animal) =>
  ({
    panda: t("Panda"),
    cat: t("Cat"),
    dog: t("Dog"),
    lion: t("Lion"),
    pig: t("Piglet"),
    koala: t("Koala"),
    monkey: t("Monkey"),
    bear: t("Bear"),
  })[animal] ?? "";

/** A name from a class's list is never sent with the player, so that erasing the pupil leaves none on the server.
 * @param {import("../model/player_data.js").PlayerData} profile @returns {string | undefined} */
const nameInClass = (profile) => [...profile.all("rooms").values()].find(({ name }) => name)?.name;

/** A child who cannot type yet goes by their picture. */
export const nameOf = (profile = mine()) =>
  cleanName(profile.getSetting("name", "")) || nameInClass(profile) || animalName(animalOf(profile));

/** @param {string} game @param {number} level */
export const computerName = (game, level) =>
  page.casts[game]?.[level - 1] ?? t("Computer {level}", { level });

/** A person of the same name keeps it, so that it is theirs on every screen.
 * @param {string} game @param {number} level @param {(string | null | undefined)[]} people */
export function computerNameBeside(game, level, people) {
  const name = computerName(game, level);
  return people.includes(name) ? t("{name} (computer)", { name }) : name;
}

/** By seat. Players of one name are told apart by their seats' numbers, which a room's labels never need.
 * @param {Seat[]} seats @param {string} game Without one, a computer goes by its level. */
export function namesOf(seats, game = "") {
  const people = seats.filter((seat) => !computerLevel(seat)).map(({ name }) => name);
  const names = seats.map((seat) =>
    computerLevel(seat) ? computerNameBeside(game, computerLevel(seat), people) : seat.name,
  );
  const isShared = (/** @type {string} */ name) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) =>
    !name ? t("Empty seat") : isShared(name) ? `${name} (${seat + 1})` : name,
  );
}
