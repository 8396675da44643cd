// The room that this tab's player is in. Wherever they go in it, they are taken to their next board.
import { readForTab, writeForTab } from "./session-storage.js";

const NAME = "parlour.@device.attending";

/** @returns {{code: string, token: string} | null} */
export const attending = () => JSON.parse(readForTab(NAME) ?? "null");

/** @param {string} code @param {string} token */
export const attend = (code, token) => writeForTab(NAME, JSON.stringify({ code, token }));

export const stopAttending = () => writeForTab(NAME, null);

export const wayBackToRoom = () => `/r/${attending()?.code ?? ""}`.replace(/\/$/, "");
