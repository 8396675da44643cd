import { randomId } from "./ids.js";
import { Refusal } from "./refusal.js";

export const BEAT_MS = 500;
const PING_MS = 2000;
const SILENCE_MS = 2200;
const OPEN = 1;
const PASSING = ["unavailable", "too_many"];

/** @typedef {import("../types.js").Pong} Pong */

/** @param {Pong | null} pong */
const newsIn = (pong) => `${pong?.away} ${pong?.stored} ${pong?.warm}`;

/** One seat's socket. It notices silence, reconnects, and sends each action until it is answered. */
export class Link {
  /** @type {import("../types.js").Contract["view"] | null} */ view = null;
  /** @type {Pong | null} */ pong = null;
  /** @type {Refusal | null} */ end = null;
  delay = "";
  isCut = false;
  /** @type {{action: {id: string}, settle: (refusal?: Refusal) => void}[]} */ #unanswered = [];
  /** @type {WebSocket | null} */ #socket = null;
  /** @type {number | null} */ #askedAt = null;
  #pingedAt = 0;
  #clockOffset = 0;
  #world;

  /** Whoever makes a link calls its `beat` every `BEAT_MS`.
   * @param {string | null} token @param {() => void} onChange
   * @param {{open: () => WebSocket, now: () => number}} world */
  constructor(token, onChange, world) {
    this.token = token;
    this.onChange = onChange;
    this.#world = world;
  }

  get isBusy() {
    return this.#unanswered.length > 0;
  }

  now() {
    return this.#world.now() + this.#clockOffset;
  }

  /** Actions go one at a time, so a resend cannot change their order.
   * @param {object} action @returns {Promise<void>} */
  act(action) {
    return new Promise((resolve, reject) => {
      this.#unanswered.push({
        action: { ...action, id: randomId() },
        settle: (no) => (no ? reject(no) : resolve()),
      });
      if (this.#unanswered.length === 1) this.#sendAction();
    });
  }

  beat() {
    if (this.end) return;
    const now = this.#world.now();
    if (this.#askedAt !== null && now - this.#askedAt > SILENCE_MS) this.#cut();
    if (this.#socket && now - this.#pingedAt < PING_MS - BEAT_MS / 2) return;
    this.#askedAt ??= now;
    if (this.#socket) this.#ping();
    else this.#connect();
    if (this.delay) this.#sendAction();
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === OPEN) this.#socket.send(JSON.stringify(message));
  }

  #ping() {
    this.#pingedAt = this.#world.now();
    this.#send({ ping: 0 });
  }

  #sendAction() {
    if (this.isBusy) this.#send(this.#unanswered[0].action);
  }

  #connect() {
    const socket = this.#world.open();
    this.#socket = socket;
    this.#pingedAt = this.#world.now();
    socket.onopen = () => {
      this.#askedAt = this.#world.now();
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
    if (this.isCut) return;
    this.isCut = true;
    this.onChange();
  }

  /** @param {any} message */
  #hear(message) {
    const isRoutine = "pong" in message && newsIn(message) === newsIn(this.pong) && !this.delay;
    this.#askedAt = null;
    const now = message.view?.now ?? message.now;
    if (now !== undefined) this.#clockOffset = now - this.#world.now();
    if (message.view) {
      this.view = message.view;
      this.isCut = false;
    }
    if ("pong" in message) this.pong = message;
    const refusal = message.error && new Refusal(message.error);
    const isAnswer = this.isBusy && this.#unanswered[0].action.id === (message.ack ?? message.refused);
    if (PASSING.includes(refusal?.code)) {
      this.delay = refusal.message;
    } else if (isAnswer) {
      this.delay = "";
      this.#unanswered.shift()?.settle(refusal);
      this.#sendAction();
    } else if (refusal && message.refused === null) {
      this.end = refusal;
    } else if (!this.isBusy) {
      this.delay = "";
    }
    if (!isRoutine) this.onChange();
  }
}
