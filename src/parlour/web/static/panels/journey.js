// A game's journey: a road of steps, each with its stars. It suggests the next one, and locks none.
import { MAX_STARS } from "../model/results.js";
import { byId, onEachVisit, setVariables } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon, stars } from "../page/icons.js";
import { once } from "../page/once.js";
import { html, render, svg } from "../page/render.js";
import { profileFace } from "../players/faces.js";
import { showMe } from "./player_picker.js";

/** `begin` gives the address to go to. @typedef {{title: string, picture: Node, stars: number, begin: () => unknown}} Stop */

const STOP_WIDTH = 125;
const MAX_COLUMNS = 6;

/** The first step with no star, or else the first that lacks one. @param {number[]} earned */
function suggestedAmong(earned) {
  const untried = earned.indexOf(0);
  return untried >= 0 ? untried : earned.findIndex((count) => count < MAX_STARS);
}

/** @param {HTMLElement} place @param {number[]} earned By step. */
export function showStarCount(place, earned) {
  render(place, icon("star"), `${earned.reduce((sum, count) => sum + count, 0)}`);
}

/** Rows run to and fro, joined by a bend. @param {{x: number, y: number}[]} places @param {number} columns */
const roadThrough = (places, columns) =>
  places
    .map(({ x, y }, index) => {
      const out = x + (x > columns / 2 ? 0.55 : -0.55);
      if (!index) return `M${x} ${y}`;
      return index % columns ? `L${x} ${y}` : `C${out} ${y - 1} ${out} ${y} ${x} ${y}`;
    })
    .join("");

/** @param {Stop[]} stops */
function draw(stops) {
  const map = byId("journey");
  const columns = Math.max(3, Math.min(Math.floor(map.clientWidth / STOP_WIDTH), MAX_COLUMNS));
  const rows = Math.ceil(stops.length / columns);
  const suggested = suggestedAmong(stops.map((stop) => stop.stars));
  const places = stops.map((_, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    return { row, column: row % 2 ? columns - 1 - along : along };
  });
  const items = stops.map((stop, index) => {
    const isNext = index === suggested;
    const button = html(
      "button",
      { "data-key": index, "aria-current": isNext && "step", onclick: once(stop.begin) },
      stop.picture,
      html("span", { class: "title", "data-read": isNext }, stop.title),
      stars(stop.stars),
      isNext && html("span", { class: "walker", "data-key": "me" }, profileFace(undefined, "cheer")),
      isNext && html("span", { class: "go", "data-key": "go", title: t("Next") }, icon("play")),
    );
    const item = html("li", { "data-key": index }, button);
    setVariables(item, { row: places[index].row + 1, column: places[index].column + 1 });
    return item;
  });
  const d = roadThrough(
    places.map(({ row, column }) => ({ x: column + 0.5, y: row + 0.36 })),
    columns,
  );
  const frame = { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" };
  setVariables(map, { columns });
  render(map, svg("svg", frame, svg("path", { d }), svg("path", { d })), html("ol", {}, ...items));
  showStarCount(
    byId("star-count"),
    stops.map((stop) => stop.stars),
  );
}

/** @param {() => Stop[]} stops */
export function showJourney(stops) {
  showMe();
  addEventListener("resize", () => draw(stops()));
  onEachVisit(() => draw(stops()));
  document.querySelector("[aria-current=step]")?.scrollIntoView({ block: "center" });
}
