import { randomId } from "./ids.js";
import { Refusal } from "./refusal.js";
import { TRANSIENT_CODES } from "./retry.js";

export const TICK_MS = 500;
const PING_MS = 2000;
const SILENCE_MS = 2200;
const OPEN = 1;
const HANDSHAKE_MS = 15_000;
const MAX_PROBES = 3;

/** @typedef {import("../types.js").Pong} Pong */

/** @param {Pong | null} pong */
const presenceIn = (pong) => `${pong?.away} ${pong?.stored} ${pong?.warm}`;

/** One seat's socket. It notices silence, reconnects, and sends each action until it is answered. */
export class Connection {
  /** @type {import("../types.js").Contract["view"] | null} */ view = null;
  /** @type {Pong | null} */ pong = null;
  /** @type {Refusal | null} */ end = null;
  delay = "";
  isDisconnected = false;
  /** @type {{action: {id: string}, settle: (refusal?: Refusal) => void}[]} */ #unanswered = [];
  /** @type {WebSocket | null} */ #socket = null;
  /** @type {number | null} */ #askedAt = null;
  #pingedAt = 0;
  #clockOffset = 0;
  #heardAt = 0;
  #probes = 0;
  #patience = SILENCE_MS;
  #wasHidden = false;
  #world;

  /** The caller must call `tick` every `TICK_MS`.
   * @param {string | null} token @param {() => void} onChange
   * @param {{open: () => WebSocket, probe: () => Promise<boolean>, now: () => number, isHidden: () => boolean}} world
   *   `probe` tells whether the server answers at all. */
  constructor(token, onChange, world) {
    this.token = token;
    this.onChange = onChange;
    this.#world = world;
  }

  get isBusy() {
    return this.#unanswered.length > 0;
  }

  /** The table's clock, which stands still while we cannot tell that it runs. */
  now() {
    return (this.isDisconnected ? this.#heardAt : this.#world.now()) + this.#clockOffset;
  }

  /** Actions go one at a time, so a resend cannot change their order.
   * @param {object} action @returns {Promise<void>} */
  act(action) {
    return new Promise((resolve, reject) => {
      this.#unanswered.push({
        action: { id: randomId(), ...action },
        settle: (no) => (no ? reject(no) : resolve()),
      });
      if (this.#unanswered.length === 1) this.#sendAction();
    });
  }

  tick() {
    if (this.end) return;
    const now = this.#world.now();
    if (this.#askedAt !== null && now - this.#askedAt > this.#patience) this.#disconnect();
    if (!this.#socket) return this.isDisconnected ? this.#probe() : this.#connect();
    const isDue = now - this.#pingedAt >= PING_MS - TICK_MS / 2 || this.#wasHidden !== this.#world.isHidden();
    if (this.#socket.readyState !== OPEN || !isDue) return;
    this.#askedAt ??= now;
    this.#ping();
    if (this.delay) this.#sendAction();
  }

  /** Browsers back off after each failed WebSocket, so a plain request probes the server first. */
  async #probe() {
    if (this.#probes >= MAX_PROBES) return;
    this.#probes++;
    const isBack = await this.#world.probe();
    this.#probes--;
    if (isBack && !this.#socket && !this.end) this.#connect();
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === OPEN) this.#socket.send(JSON.stringify(message));
  }

  #ping() {
    this.#pingedAt = this.#world.now();
    this.#wasHidden = this.#world.isHidden();
    this.#send({ ping: this.#wasHidden ? "hidden" : 0 });
  }

  #sendAction() {
    if (this.isBusy) this.#send(this.#unanswered[0].action);
  }

  #connect() {
    const socket = this.#world.open();
    const began = this.#world.now();
    this.#socket = socket;
    this.#askedAt = began;
    this.#patience = HANDSHAKE_MS;
    socket.onopen = () => {
      this.#askedAt = this.#world.now();
      // Where a handshake is slow, so are answers.
      this.#patience = SILENCE_MS + 2 * (this.#askedAt - began);
      this.#send({ token: this.token });
      this.#ping();
      this.#sendAction();
    };
    socket.onmessage = (event) => this.#onMessage(JSON.parse(event.data));
    socket.onclose = () => this.#disconnect();
  }

  #disconnect() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#askedAt = null;
    if (this.isDisconnected) return;
    this.isDisconnected = true;
    this.onChange();
  }

  /** @param {any} message */
  #onMessage(message) {
    const isRoutine = "pong" in message && presenceIn(message) === presenceIn(this.pong) && !this.delay;
    this.#askedAt = null;
    this.#heardAt = this.#world.now();
    const now = message.view?.now ?? message.now;
    if (now !== undefined) this.#clockOffset = now - this.#world.now();
    if (message.view) {
      this.view = message.view;
      this.isDisconnected = false;
    }
    if ("pong" in message) this.pong = message;
    const refusal = message.error && new Refusal(message.error);
    const isAnswer = this.isBusy && this.#unanswered[0].action.id === (message.ack ?? message.refused);
    if (TRANSIENT_CODES.includes(refusal?.code)) {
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
