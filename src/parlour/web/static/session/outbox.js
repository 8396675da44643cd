// Actions that the table has not answered yet. They are stored, so that a reload during an outage drops none.
import { randomId } from "../model/ids.js";
import { mine } from "../model/player_data.js";

/** `moment` says where the game stood, since an action is meant for that moment only.
 * @typedef {{seat: number, moment: string, action: {id: string}}} Unanswered */

export class Outbox {
  /** @param {string} table */
  constructor(table) {
    this.name = `unanswered ${table}`;
  }

  /** @returns {Unanswered[]} */
  #all() {
    return mine().draft(this.name) ?? [];
  }

  /** @param {Unanswered[]} actions */
  #save(actions) {
    mine().saveDraft(this.name, actions.length ? actions : undefined);
  }

  /** An action that is sent again keeps its id, so it cannot count twice.
   * @template {object} A @param {number} seat @param {string} moment @param {A} action
   * @param {(action: A) => Promise<void>} send */
  async deliver(seat, moment, action, send) {
    const named = { id: randomId(), ...action };
    this.#save([...this.#all(), { seat, moment, action: named }]);
    try {
      await send(named);
    } finally {
      this.#save(this.#all().filter((each) => each.action.id !== named.id));
    }
  }

  /** Empties it, and returns those that are still meant. @param {string} moment */
  takeLeftOver(moment) {
    const left = this.#all();
    this.#save([]);
    return left.filter((each) => each.moment === moment);
  }
}
