// A game with the real box is a list of steps, so that each can be undone. Who gets which card is for a service to say.

/** `call` turns the cards over, `slap` finishes one, `stop` cuts the count short, `toggle` corrects who finished,
 * and `settle` ends the round. @typedef {{type: "call" | "slap" | "stop" | "toggle" | "settle" | "end", at: number, seat?: number}} Step */
/** @typedef {{id: string, sitters: import("../../../../web/static/model/box_results.js").Sitter[], starter: number,
 *   expert: boolean, count: number, steps: Step[]}} BoxGame */

/** @typedef {"draw" | "race" | "count" | "ask" | "over"} Phase */

/** @param {BoxGame} game @param {number} now */
export function standingOf({ sitters, count, steps }, now) {
  /** @type {{finished: number[]}[]} */
  const rounds = [];
  let phase = /** @type {Phase} */ ("draw");
  /** @type {number[]} */
  let finished = [];
  let [since, stopwatch] = [0, 0];
  for (const { type, at, seat = 0 } of steps) {
    if (type === "call") [phase, finished, since] = ["race", [], at];
    if (type === "slap") finished = [...finished, seat];
    if (phase === "race" && type !== "call")
      [phase, since, stopwatch] = ["count", at, stopwatch + Math.max(at - since, 0)];
    if (type === "toggle")
      finished = finished.includes(seat) ? finished.filter((each) => each !== seat) : [...finished, seat];
    if (type === "stop" || type === "toggle") phase = "ask";
    if (type === "settle" || (type === "slap" && sitters.length === 1)) {
      rounds.push({ finished });
      phase = "draw";
    }
    if (type === "end") phase = "over";
  }
  const counted = 1 + Math.floor(Math.max(now - since, 0) / 1000);
  if (phase === "count" && (counted > count || finished.length === sitters.length)) phase = "ask";
  return {
    phase: /** @type {Phase} */ (phase),
    rounds,
    finished,
    counted,
    stopwatch: stopwatch + (phase === "race" ? Math.max(now - since, 0) : 0),
  };
}
