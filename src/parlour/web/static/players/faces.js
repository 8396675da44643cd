// Everyone's picture: a head with a mood laid over it, on a disc or on a body.
import { mine } from "../model/player_data.js";
import { ANIMALS, animalOf } from "../model/profiles.js";
import { computerLevel } from "../model/results.js";
import { seatHoldersOf, storedTable } from "../model/tables.js";
import { setVariables } from "../page/dom.js";
import { page } from "../page/i18n.js";
import { picture, sprite, staticFile } from "../page/icons.js";
import { html } from "../page/render.js";
import { outfitOf } from "./outfit.js";

/** @typedef {"calm" | "think" | "wince" | "cheer" | "gloat" | "clap"} Mood */
/** With a `game`, the head is one of that game's cast. @typedef {{head: string, game?: string, hat?: string | null, level?: number}} Look */
/** @typedef {{animal?: string | null, outfit?: import("./outfit.js").Outfit | null}} Person */

const [FACES, HATS] = ["faces.svg", "art/hats.svg"].map((path) => staticFile(path));
const GUEST = "guest";

/** A guest or a program may have given no animal. @param {Person} person @returns {Look} */
export const personLook = ({ animal, outfit }) => ({
  head: ANIMALS.find((each) => each === animal) ?? GUEST,
  hat: outfit?.hat,
});

export const profileLook = (profile = mine()) =>
  personLook({ animal: animalOf(profile), outfit: outfitOf(profile) });

/** @param {string} game @param {number} level @returns {Look} */
export const computerLook = (game, level) =>
  page.casts[game]?.length ? { head: `level-${level}`, game, level } : { head: "robot", level };

/** @param {string} game @param {import("../types.js").SeatView} seat
 * @param {import("../model/player_data.js").PlayerData | undefined} sitter */
export function seatLook(game, seat, sitter) {
  if (computerLevel(seat)) return computerLook(game, computerLevel(seat));
  return sitter ? profileLook(sitter) : personLook(seat);
}

/** @param {Look} look */
const headOf = ({ head, game }) => `${game ? staticFile("cast.svg", game) : FACES}#${head}`;

/** @param {Look} look */
const hatOf = ({ hat }) => (hat ? [`${HATS}#${hat}`] : []);

/** @param {string} kind @param {Look} look @param {Mood} mood @param {Node[]} layers */
const frame = (kind, { head, hat, level }, mood, ...layers) =>
  html(
    "span",
    { class: kind, "data-head": head, "data-hat": hat, "data-mood": mood, "aria-hidden": "true" },
    ...layers,
    level ? html("b", { "data-level": level }) : null,
  );

/** For whoever has no animal. @param {string} name Of a picture. */
export const iconFace = (name) => html("span", { class: "face plain", "aria-hidden": "true" }, picture(name));

/** @param {Look} look @param {Mood} mood */
export function face(look, mood = "calm") {
  if (look.head === GUEST) return iconFace("person");
  const layers = [`${headOf(look)}-disc`, headOf(look), `${FACES}#${mood}`, ...hatOf(look)];
  return frame("face", look, mood, sprite("head", "100 100", ...layers));
}

/** Each part that moves is an element of its own, so that moving it paints nothing anew.
 * @param {Look} look @param {Mood} mood */
export function figure(look, mood = "calm") {
  const body = `${staticFile("art/bodies.svg", look.game)}#${look.head}`;
  const blinks = mood === "calm";
  const head = html(
    "span",
    { class: "head" },
    sprite("", "100 100", headOf(look), `${FACES}#${blinks ? "calm-mouth" : mood}`, ...hatOf(look)),
    blinks && sprite("eyes", "100 100", `${FACES}#calm-eyes`),
  );
  // So that those who stand together do not move as one.
  setVariables(head, { phase: `${-0.7 * ((look.level ?? look.head.length) % 7)}s` });
  const arms = ["arm", "arm other"].map((kind) => sprite(kind, "100 140", `${body}-arm`));
  return frame(
    "face figure",
    look,
    mood,
    html("span", { class: "parts" }, sprite("", "100 140", body), head, ...arms),
  );
}

/** @param {string} animal @param {Mood} [mood] */
export const animalFace = (animal, mood) => face(personLook({ animal }), mood);

/** @param {Mood} [mood] */
export const profileFace = (profile = mine(), mood = undefined) => face(profileLook(profile), mood);

/** @param {string} game @param {number} level @param {Mood} [mood] */
export const computerFace = (game, level, mood) => face(computerLook(game, level), mood);

/** @param {Person} person @param {Mood} [mood] */
export const personFace = (person, mood) => face(personLook(person), mood);

/** By seat, the players of this device who sit at a table. @param {string} id */
export const sittersAt = (id) =>
  new Map(seatHoldersOf(id).map((profile) => [storedTable(id, profile).seat, profile]));
