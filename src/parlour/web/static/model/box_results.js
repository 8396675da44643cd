// The result of a game with the real box, for each player of this device who sat down to it.
import { afterAll, factsOf, recordFact } from "./facts.js";
import { profiles } from "./profiles.js";

/** A guest has no `slot`. @typedef {{slot?: string, name: string}} Sitter */

/** @param {Sitter} sitter */
export const profileOf = ({ slot }) => profiles().find((each) => each.slot === slot);

/** A fact cannot be deleted, so a result that is undone becomes a later one of no game.
 * @param {{id: string, sitters: Sitter[]}} table @param {{game: string, winners: number[], options: object} | null} ending */
export function recordBoxResult({ id, sitters }, ending) {
  for (const [seat, sitter] of sitters.length > 1 ? sitters.entries() : []) {
    const profile = profileOf(sitter);
    const known = profile && factsOf("games", profile).get(id);
    if (!profile || Boolean(known?.game) === Boolean(ending)) continue;
    const { game = "", winners = [], options = {} } = ending ?? {};
    const fact = {
      version: (known?.version ?? 0) + 1,
      at: afterAll("games", Date.now(), profile),
      game,
      seat,
      result: winners.length % sitters.length === 0 ? "drawn" : winners.includes(seat) ? "won" : "lost",
      against: ending ? sitters.filter((each) => each !== sitter).map(({ name }) => name) : [],
      options,
      adapts: false,
    };
    recordFact("games", id, fact, profile);
  }
}
