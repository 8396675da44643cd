// The transport of a page on a device: its tables and services are in the shell's worker.
import { randomId } from "../../web/static/model/ids.js";
import { Refusal } from "../../web/static/model/refusal.js";
import { t } from "../../web/static/page/i18n.js";
import { explainServer, troubleMessage, withPastime } from "./status.js";

/** @import { Reply, Shell } from "./types.js" */
/** @typedef {import("../../web/static/transport/transport.js").Transport<any>} Transport */

const language = document.documentElement.lang;
/** A screen that asks before it is touched has nothing to show until the answer comes. The first one has. */
let isInUse = document.body.classList.contains("first");
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => {
    isInUse = true;
  });

/** @param {Reply} reply */
const refusalIn = ({ kind, content }) =>
  kind === "trouble"
    ? new Refusal({ code: "failed", message: troubleMessage(content) })
    : kind === "refusal"
      ? new Refusal(JSON.parse(content))
      : null;

/** @param {Shell} shell @param {object} request @param {AbortSignal} [signal] @returns {Promise<any>} */
export const answerTo = (shell, request, signal) =>
  new Promise((resolve, reject) => {
    const cancel = shell.send({ ...request, language }, (reply) => {
      const refusal = refusalIn(reply);
      if (refusal) reject(refusal);
      else resolve(reply.kind === "file" ? reply : JSON.parse(reply.content));
    });
    signal?.addEventListener("abort", () => {
      cancel();
      reject(signal.reason);
    });
  });

let opening = new AbortController();

/** While Python starts, a player has time to choose another game, or none. @param {Shell} shell @param {{game: string}} request */
function openTable(shell, request) {
  if (!shell.status.isReady) opening.abort();
  const mine = new AbortController();
  opening = mine;
  const opened = answerTo(shell, { do: "open", request }, mine.signal);
  return withPastime(opened, request.game, () => shell.status.isReady || mine.abort());
}

/** It follows only while the app is in sight, and so a clock stands still while it is away. */
class DeviceConnection {
  /** @type {any} */ view = null;
  /** @type {Refusal | null} */ end = null;
  pong = null;
  isDisconnected = false;
  delay = "";
  #unanswered = 0;
  #receivedAt = 0;
  /** @type {number | null} */ #stoppedAt = null;
  #stop = () => {};
  #ask;

  /** @param {Shell} shell @param {string} table @param {string | null} token @param {() => void} onChange */
  constructor(shell, table, token, onChange) {
    this.token = token;
    this.onChange = onChange;
    this.#ask = (/** @type {object} */ request) => answerTo(shell, { do: "act", table, token, request });
    const follow = () => {
      this.#stop();
      this.#stoppedAt ??= performance.now();
      if (!document.hidden && !this.end)
        this.#stop = shell.send({ do: "follow", table, token, language }, (reply) => this.#onReply(reply));
    };
    document.addEventListener("visibilitychange", follow);
    follow();
  }

  get isBusy() {
    return this.#unanswered > 0;
  }

  /** @param {Reply} reply */
  #onReply(reply) {
    this.end = refusalIn(reply);
    if (reply.kind === "event") this.view = JSON.parse(reply.content);
    this.#receivedAt = performance.now();
    this.#stoppedAt = null;
    this.onChange();
  }

  now() {
    return (this.view?.now ?? 0) + (this.#stoppedAt ?? performance.now()) - this.#receivedAt;
  }

  /** @param {object} action */
  async act(action) {
    this.#unanswered++;
    try {
      await this.#ask({ ...action, id: randomId() });
    } finally {
      this.#unanswered--;
      this.onChange();
    }
  }
}

/** @param {Shell} shell @param {object} request */
async function* eventsOf(shell, request) {
  /** @type {Reply[]} */
  const replies = [];
  let wake = () => {};
  const stop = shell.send({ ...request, language }, (reply) => {
    replies.push(reply);
    wake();
  });
  try {
    for (;;) {
      if (!replies.length) {
        await new Promise((resolve) => {
          wake = () => resolve(null);
        });
      }
      const [reply] = replies.splice(0, 1);
      if (reply.kind !== "event") throw refusalIn(reply) ?? new Error("cut short");
      const event = JSON.parse(reply.content);
      if (event.error) throw new Refusal(event.error);
      yield event;
    }
  } finally {
    stop();
  }
}

/** @param {Shell} shell @returns {Transport} */
export const deviceTransport = (shell) => ({
  isOnDevice: true,
  explainServer,
  openTable: (request) => openTable(shell, request),
  takeSeat: (table, request) => answerTo(shell, { do: "join", table, request }),
  viewTable: async (table) =>
    (await answerTo(shell, { do: "view", table })) ??
    Promise.reject(new Refusal({ code: "not_found", message: t("There is no such table.") })),
  leaveTable: (table, token) => answerTo(shell, { do: "leave", table, token }),
  logs: {
    read: (tables) => answerTo(shell, { do: "read logs", tables }),
    having: (tables) => answerTo(shell, { do: "find logs", tables }),
    add: (logs) => answerTo(shell, { do: "add logs", logs }),
  },
  follow: (table, token, onChange) => new DeviceConnection(shell, table, token, onChange),
  addressOf: (table) => `/t/${table}`,
  codeFor: (text) => answerTo(shell, { do: "code", request: { text } }),
  ask(service, request) {
    const answer = answerTo(shell, { do: "ask", service, request });
    return isInUse ? answer : withPastime(answer);
  },
  stream: (service, request) => eventsOf(shell, { do: "ask", service, request }),
});
