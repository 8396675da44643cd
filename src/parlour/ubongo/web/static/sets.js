// The tile sets, which come with the page.
import { page } from "../../../web/static/page/i18n.js";
import { cellsOf } from "./model/shapes.js";

/** @type {Record<string, Record<string, string[]>>} */
const SETS = page.ubongo.sets;

/** @param {string} set */
export const lettersOf = (set) => Object.keys(SETS[set]);

/** @param {string} set @param {string} letter */
export const shapeOf = (set, letter) => cellsOf(SETS[set][letter]);
