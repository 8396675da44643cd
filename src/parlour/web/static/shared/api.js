import { t } from "./words.js";

export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** `crypto.randomUUID` is missing over plain HTTP, as on any home network. This is not. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export const unreachable = () =>
  new Refusal({ code: "offline", message: t("The server cannot be reached.") });

/** @param {string} path @param {object} [body] @param {string} [token] */
export async function send(path, body, token) {
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
  }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw answer?.error ? new Refusal(answer.error) : unreachable();
}

/** @param {string} path @param {object} [body] @param {string} [token] @returns {Promise<any>} */
export async function ask(path, body, token) {
  return (await send(path, body, token)).json();
}
