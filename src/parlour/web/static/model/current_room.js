// The room that this tab's player is in. Wherever they go in it, they are taken to their next board.
// The tab stays theirs until they leave, or it is handed to another player.
import { readForTab, writeForTab } from "./session_storage.js";

const NAME = "parlour.@device.attending";

/** @returns {{code: string, token: string, slot: string} | null} */
export const currentRoom = () => JSON.parse(readForTab(NAME) ?? "null");

/** @param {string} code @param {string} token @param {string} slot */
export const enterRoom = (code, token, slot) => writeForTab(NAME, JSON.stringify({ code, token, slot }));

export const leaveRoom = () => writeForTab(NAME, null);

export const roomRoute = () => `/r/${currentRoom()?.code ?? ""}`.replace(/\/$/, "");
