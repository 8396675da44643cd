import { Refusal, randomId } from "../shared/api.js";

const BEAT_MS = 500;
const PING_MS = 2000;
const SILENCE_MS = 2200;
const PASSING = ["unavailable", "too_many"];

/** @typedef {{now: number, away: number[], stored: boolean, warm: boolean}} Pong */

/** One seat's socket. It notices silence, reconnects, and sends each action until it is answered. */
export class Link {
  /** @type {import("./seats.js").View | null} */ view = null;
  /** @type {Pong | null} */ pong = null;
  /** @type {{action: {id: string}, settle: (refusal?: Refusal) => void}[]} */ unanswered = [];
  /** A refusal that will pass. @type {string} */ delay = "";
  /** A refusal that will not. @type {Refusal | null} */ end = null;
  isCut = false;
  /** @type {WebSocket | null} */ #socket = null;
  /** @type {number | null} */ #askedAt = null;
  #pingedAt = 0;
  #clockOffset = 0;

  /** @param {string} table @param {string | null} token @param {() => void} onChange */
  constructor(table, token, onChange) {
    this.url = `${location.origin.replace("http", "ws")}/api/tables/${table}/live`;
    this.token = token;
    this.onChange = onChange;
    const beat = () => this.#beat();
    setInterval(beat, BEAT_MS);
    for (const waking of ["online", "pageshow", "visibilitychange"]) addEventListener(waking, beat);
    beat();
  }

  /** The table's clock. */
  now() {
    return performance.now() + this.#clockOffset;
  }

  /** Actions go one at a time, so a resend cannot change their order.
   * @param {object} action @returns {Promise<void>} */
  act(action) {
    return new Promise((resolve, reject) => {
      this.unanswered.push({
        action: { ...action, id: randomId() },
        settle: (no) => (no ? reject(no) : resolve()),
      });
      if (this.unanswered.length === 1) this.#sendAction();
    });
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #ping() {
    this.#pingedAt = performance.now();
    this.#send({ ping: 0 });
  }

  #sendAction() {
    if (this.unanswered.length) this.#send(this.unanswered[0].action);
  }

  #beat() {
    if (this.end) return;
    if (this.#askedAt !== null && performance.now() - this.#askedAt > SILENCE_MS) this.#cut();
    if (this.#socket && performance.now() - this.#pingedAt < PING_MS - BEAT_MS / 2) return;
    this.#askedAt ??= performance.now();
    if (this.#socket) this.#ping();
    else this.#connect();
    if (this.delay) this.#sendAction();
  }

  #connect() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#pingedAt = performance.now();
    socket.onopen = () => {
      this.#askedAt = performance.now();
      this.#send({ token: this.token });
      this.#ping();
      this.#sendAction();
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#cut();
  }

  #cut() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#askedAt = null;
    this.isCut = true;
    this.onChange();
  }

  /** @param {any} message */
  #hear(message) {
    this.#askedAt = null;
    const now = message.view?.now ?? message.now;
    if (now !== undefined) this.#clockOffset = now - performance.now();
    if (message.view) {
      this.view = message.view;
      this.isCut = false;
    }
    if ("pong" in message) this.pong = message;
    const refusal = message.error && new Refusal(message.error);
    const isAnswer =
      this.unanswered.length && this.unanswered[0].action.id === (message.ack ?? message.refused);
    if (PASSING.includes(refusal?.code)) {
      this.delay = refusal.message;
    } else if (isAnswer) {
      this.delay = "";
      this.unanswered.shift()?.settle(refusal);
      this.#sendAction();
    } else if (refusal && message.refused === null) {
      this.end = refusal;
    } else if (!this.unanswered.length) {
      this.delay = "";
    }
    this.onChange();
  }
}
