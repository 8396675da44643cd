// Comparing what lies on a card with the covers that a lesson lists.
import { keyOf } from "./shapes.js";

/** @import { Cell, Laid } from "./shapes.js" */
/** Tiles are named as `blue-A`. @typedef {{remove: string[], tile: string, cells: Cell[]}} Hint */

/** @param {Laid} laid */
const idOf = ({ colour, tile }) => `${colour}-${tile}`;

/** @param {Laid[]} tiles @param {Laid} laid */
export const isAmong = (tiles, laid) =>
  tiles.some((each) => idOf(each) === idOf(laid) && keyOf(each.cells) === keyOf(laid.cells));

/** Which cover this is, or -1 while it is none. @param {Laid[][]} covers @param {Laid[]} laid */
export const indexOfCover = (covers, laid) =>
  covers.findIndex((cover) => cover.every((tile) => isAmong(laid, tile)));

/** Towards the cover that keeps most of what is laid. @param {Laid[][]} covers @param {Laid[]} laid @returns {Hint | null} */
export function hintTowards(covers, laid) {
  const kept = (/** @type {Laid[]} */ cover) => laid.filter((tile) => isAmong(cover, tile)).length;
  const [nearest = []] = [...covers].sort((one, other) => kept(other) - kept(one));
  const next = nearest.find((tile) => !isAmong(laid, tile));
  const remove = laid.filter((tile) => !isAmong(nearest, tile)).map(idOf);
  return next ? { remove, tile: idOf(next), cells: next.cells } : null;
}

/** A first tile's place, as an answer to a class's question. @param {Laid} laid */
export const placementKey = ({ tile, cells }) =>
  [tile, ...cells.map((cell) => cell.join("")).sort()].join(" ");

/** @param {string} key @returns {Pick<Laid, "tile" | "cells">} */
export function placementFrom(key) {
  const [tile, ...cells] = key.split(" ");
  return { tile, cells: cells.map((cell) => [...cell].map(Number)) };
}
