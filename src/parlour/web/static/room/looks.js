// What each game adds to a room's pages. Its `pages/room.js` puts it here.
import { withRetries } from "../model/retry.js";
import { report } from "../page/notices.js";
import { once } from "../page/once.js";
import { html } from "../page/render.js";

/** @import { QuestionView } from "../types.js" */

/** A board's `shape` is the width of its card on the wall, by its height. `seats` names those of a wooden board.
 * `offerQuestions` fills the host's choice of what to show, and `question` draws one on the wall.
 * @typedef {{picture: (glimpse: any) => Node, marks: (glimpse: any, seat: number) => Node | string,
 *   shape: number, sides: () => import("../page/choices.js").Choice[], terms: (options: any) => string[],
 *   seats: {name: string, mark: () => Node}[], offerQuestions: (ask: (questions: string[]) => unknown) => void,
 *   question: (view: QuestionView) => Promise<{words: string, praise?: string | null, picture: Node, answers: ShownAnswer[]}>}} RoomLook */
/** @typedef {{answer: string, picture?: Node, label?: string}} ShownAnswer */

/** By game. @type {Map<string, RoomLook>} */
export const LOOKS = new Map();

/** @param {{game: string}} view */
export const lookOf = ({ game }) => /** @type {RoomLook} */ (LOOKS.get(game));

/** @param {string} label @param {() => unknown} ask @param {Node} [picture] */
export const askButton = (label, ask, picture) =>
  html("button", { class: picture && "tool", "data-key": label, onclick: once(ask) }, picture, label);

export const randomSeed = () => Math.floor(Math.random() * 1e6);

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** For what each new view shows again, and never changes.
 * @param {import("../transport/transport.js").Transport<any>} transport @param {string} service @param {object} request */
export function fetchOnce(transport, service, request) {
  const key = JSON.stringify([service, request]);
  const answer = fetched.get(key) ?? withRetries(() => transport.ask(service, request, "GET"), report);
  fetched.set(key, answer);
  return answer;
}
