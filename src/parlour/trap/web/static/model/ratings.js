// A player's two ratings. A service works them out from the facts, and the device keeps how far it has got.
import { digest } from "../../../../web/static/model/digest.js";
import { factsOf, oldestFirst, recordFact } from "../../../../web/static/model/facts.js";
import { getSetting, mine } from "../../../../web/static/model/player_data.js";
import { isExperienced } from "../../../../web/static/model/profiles.js";
import { gamesOf } from "../../../../web/static/model/results.js";
import { START } from "./squares.js";

/** @typedef {import("../types.js").RatingRequest["kind"]} Kind */
/** `basis` is a digest of the results that it comes from. `ratings` has one for each of them.
 * @typedef {{basis: string, ratings: number[], skill: import("../types.js").Rated["skill"] | null, fitting: number}} Rating */

const BATCH = 200;
const POINTS = { won: 1, drawn: 0.5, lost: 0 };

/** Only a computer's strength is known, and only with no head start.
 * @param {import("../../../../web/static/model/results.js").Played<any>} game */
export const isRated = ({ against, options }) =>
  typeof against[0] === "number" && (options?.fen ?? START) === START && !options?.odds;

const firstLevel = () => Number(getSetting("setting.trap-adaptive-start", isExperienced() ? 2 : 1));

/** @param {Kind} kind @returns {import("../types.js").Result[]} */
const resultsOf = (kind) =>
  kind === "games"
    ? gamesOf("trap")
        .filter(isRated)
        .map(({ against, result }) => ({ against: Number(against[0]), points: POINTS[result] }))
    : oldestFirst(factsOf("trap.attempts")).map(({ rating, isSolved }) => ({
        against: rating,
        points: Number(isSolved),
      }));

/** @param {Kind} kind @returns {Rating} */
const unrated = (kind) => ({
  basis: "",
  ratings: [],
  skill: null,
  fitting: kind === "games" ? firstLevel() : 0,
});

/** As it was last worked out on this device. @param {Kind} kind @returns {Rating} */
export const knownRating = (kind) => mine().draft(`trap rating ${kind}`) ?? unrated(kind);

/** The highest that was ever reached. It is a fact, so that no result from another device can lower it.
 * @param {Kind} kind @returns {number} */
export const rankOf = (kind) => factsOf("trap.ranks").get(kind)?.version ?? 0;

/** It asks nothing if there is nothing new.
 * @param {Pick<import("../shared.js").Transport, "ask">} transport @param {Kind} kind */
export async function updateRating(transport, kind) {
  // Another child may take the screen before the answer comes.
  const [player, results, first, known] = [mine(), resultsOf(kind), firstLevel(), knownRating(kind)];
  const basisOf = (/** @type {number} */ count) => digest([first, results.slice(0, count)]);
  // A copy from another device can add results in between.
  let rating = known.basis === basisOf(known.ratings.length) ? known : unrated(kind);
  while (rating.ratings.length < results.length) {
    const next = results.slice(rating.ratings.length, rating.ratings.length + BATCH);
    const request = { kind, first_level: first, skill: rating.skill, results: next };
    const { rank, skill, fitting, ratings } = await transport.ask("trap/rating", request);
    if (rank) recordFact("trap.ranks", kind, { version: rank, at: 0 }, player);
    const all = [...rating.ratings, ...ratings];
    rating = { basis: basisOf(all.length), ratings: all, skill, fitting };
  }
  if (rating !== known) player.saveDraft(`trap rating ${kind}`, results.length ? rating : undefined);
  return rating;
}
