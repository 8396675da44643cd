// The transport of a page that a server serves.

import { Connection, TICK_MS } from "../model/connection.js";
import { eventsIn } from "../model/events.js";
import { device } from "../model/player_data.js";
import { Refusal } from "../model/refusal.js";
import { t } from "../page/i18n.js";

const PROBE_MS = 15_000;
const LEAVING_MS = 8000;
/** A little over the time between two pings. */
const TRUST_MS = 2500;

/** The page itself was the first answer. */
let reachedAt = performance.now();

/** @param {boolean} hasAnswered */
function markReachable(hasAnswered) {
  reachedAt = hasAnswered ? performance.now() : Number.NEGATIVE_INFINITY;
}
addEventListener("offline", () => markReachable(false));

const unreachable = () => new Refusal({ code: "offline", message: t("The server cannot be reached.") });

/** @param {string} path @param {object} [body] */
async function send(path, body, secret = "", method = body ? "POST" : "GET") {
  const response = await fetch(`/api/${path}`, {
    method,
    body: body && JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      ...(secret && { Authorization: `Bearer ${encodeURIComponent(secret)}` }),
    },
  }).catch(() => null);
  markReachable(Boolean(response?.ok));
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw answer?.error ? new Refusal(answer.error) : unreachable();
}

/** @param {string} path @param {object} [body] @returns {Promise<any>} */
const answerTo = async (path, body, secret = "") =>
  (await send(path, body, secret)).json().catch(() => Promise.reject(unreachable()));

/** @param {unknown} error @returns {error is Refusal} */
const lacksPassword = (error) => error instanceof Refusal && error.code === "password_needed";

/** A family's server may want its password, which this device then remembers.
 * @template T @param {(password: string) => Promise<T>} ask @returns {Promise<T>} */
async function withPassword(ask, password = device.getSetting("password", "")) {
  try {
    const answer = await ask(password);
    if (password !== device.getSetting("password", "")) device.setSetting("password", password);
    return answer;
  } catch (error) {
    if (!lacksPassword(error)) throw error;
    const typed = await (await import("../panels/password.js")).askForPassword(error.message);
    if (!typed) throw error;
    return withPassword(ask, typed);
  }
}

/** @param {"tables" | "rooms" | "classes"} path @param {object} request @returns {Promise<any>} */
const open = (path, request) => withPassword((password) => answerTo(path, request, password));

/** One question serves all the requests that wait for it. @type {Promise<unknown> | null} */
let unlocking = null;

/** The password earns a cookie, which analysis and PDFs need.
 * @template T @param {() => Promise<T>} ask */
const withAccess = (ask) =>
  ask().catch(async (error) => {
    if (!lacksPassword(error)) throw error;
    unlocking ??= withPassword((password) => send("access", undefined, password)).finally(() => {
      unlocking = null;
    });
    await unlocking;
    return ask();
  });

/** Rejects unless a form's PDF would come. */
export const checkAccess = () => withAccess(() => send("access"));

const probe = () =>
  fetch("/api/health", { signal: AbortSignal.timeout(PROBE_MS) }).then(
    (response) => response.ok,
    () => false,
  );

/** Whether the server itself answers, well or not. A proxy in its place sends no JSON. */
export const isServing = () =>
  performance.now() < reachedAt + TRUST_MS ||
  fetch("/api/health", { signal: AbortSignal.timeout(LEAVING_MS) })
    .then((response) => response.json())
    .then(Boolean, () => false);

/** @param {string} address */
function openSocket(address) {
  const socket = new WebSocket(address);
  socket.addEventListener("message", () => markReachable(true));
  socket.addEventListener("close", () => markReachable(false));
  return socket;
}

/** @param {string} path @param {string | null} token @param {() => void} onChange */
function follow(path, token, onChange) {
  const address = `${location.origin.replace("http", "ws")}/api/${path}/live`;
  const world = {
    open: () => openSocket(address),
    probe,
    now: () => performance.now(),
    isHidden: () => document.hidden,
  };
  const connection = new Connection(token, onChange, world);
  const tick = () => connection.tick();
  setInterval(tick, TICK_MS);
  for (const waking of ["online", "pageshow", "visibilitychange"]) addEventListener(waking, tick);
  tick();
  return connection;
}

/** @param {Response} response */
async function* textOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (;;) {
      const chunk = await reader?.read().catch(() => null);
      if (!chunk || chunk.done) throw unreachable();
      yield chunk.value;
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
}

const isTouched = matchMedia("(pointer: coarse)").matches;
const deviceKind = !isTouched ? "computer" : Math.min(screen.width, screen.height) < 600 ? "phone" : "tablet";

/** @type {import("./transport.js").Transport<
 *   import("./transport.js").Game & {services: Record<string, {request: Record<string, string>, answer: any}>}>} */
export const httpTransport = {
  openTable: (request) => open("tables", request),
  takeSeat: (table, request) => answerTo(`tables/${table}/seats`, request),
  viewTable: (table) => answerTo(`tables/${table}`),
  leaveTable: (table, token) => send(`tables/${table}`, undefined, token, "DELETE"),
  addressOf: (table) => `/t/${table}`,
  codeFor: (text) => answerTo("code", { text }),
  follow: (table, token, onChange) => follow(`tables/${table}`, token, onChange),

  family: {
    deviceKind,
    sync: (request) => answerTo("family/sync", request),
    askForCookie: () => send("family/cookie", {}),
    devices: () => answerTo("family/devices"),
    newCode: () => withAccess(() => answerTo("family/codes", { kind: deviceKind })),
    join: (code) => send("family/devices", { code, kind: deviceKind }),
    removeDevice: (id) => send(`family/devices/${id}`, undefined, "", "DELETE"),
    delete: () => send("family", undefined, "", "DELETE"),
    network: (isOn) => answerTo("network", isOn === undefined ? undefined : { is_on: isOn }),
  },

  rooms: {
    open: (request) => open("rooms", request),
    join: (code, request) => answerTo(`rooms/${code}/members`, request),
    comeBack: (code, request) => answerTo(`rooms/${code}/comebacks`, request),
    openClass: (request) => open("classes", request),
    door: (code) => answerTo(`rooms/${code}/door`),
    claim: (code, request) => answerTo(`rooms/${code}/claims`, request),
    kept: async () => (await answerTo("classes")).places,
    keep: (code, token) => send(`classes/${code}/cookie`, undefined, token, "PUT"),
    forgetHost: (code) => send(`classes/${code}/cookie`, undefined, "", "DELETE"),
    view: (code, token) => answerTo(`rooms/${code}`, undefined, token),
    term: (code, token) => answerTo(`rooms/${code}/term`, undefined, token),
    follow: (code, token, onChange) => /** @type {any} */ (follow(`rooms/${code}`, token, onChange)),
    file: async (code, token, name) => (await send(`rooms/${code}/${name}`, undefined, token)).blob(),
    sheet: async (game, request) =>
      (await withAccess(() => send(`${game}/plan.pdf?${new URLSearchParams(request)}`))).blob(),
    delete: (code, token) => send(`rooms/${code}`, undefined, token, "DELETE"),
  },

  ask: (service, request, method) =>
    withAccess(() =>
      method ? answerTo(`${service}?${new URLSearchParams(request)}`) : answerTo(service, request),
    ),

  async *stream(service, request) {
    yield* eventsIn(textOf(await withAccess(() => send(service, request))));
  },
};
