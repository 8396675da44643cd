import { MAX_STARS } from "../model/results.js";
import { t } from "./i18n.js";
import { html, render, svg } from "./render.js";

/** The address of a file in `web/static`: a game's, or with no game, the shared one. @param {string} path */
export const staticFile = (path, game = "") =>
  new URL(game ? `../../../${game}/web/static/${path}` : `../${path}`, import.meta.url).pathname;

const [SHEET, PICTURES] = ["icons.svg", "art/pictures.svg"].map((path) => staticFile(path));

/** Drawings from sprite sheets, one over another. @param {string} kind @param {string} size @param {string[]} addresses */
export const sprite = (kind, size, ...addresses) =>
  svg(
    "svg",
    { class: kind, viewBox: `0 0 ${size}`, "aria-hidden": "true" },
    ...addresses.map((href) => svg("use", { href })),
  );

/** In colour, where an icon is a line drawing. @param {string} name */
export function picture(name, sheet = PICTURES) {
  const drawn = sprite("picture", "48 48", `${sheet}#${name}`);
  drawn.dataset.icon = name;
  return drawn;
}

/** A template leaves its pictures empty, so that they never hold up the scripts. */
export function fillPictures() {
  for (const place of document.querySelectorAll("svg.picture:empty"))
    place.append(svg("use", { href: `${PICTURES}#${place.getAttribute("data-icon")}` }));
}

/** @param {string} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "sign", viewBox: "0 0 24 24", "aria-hidden": "true", "data-icon": name },
    svg("use", { href: `${SHEET}#${name}` }),
  );

/** @param {number} count */
export const stars = (count) =>
  html(
    "span",
    { class: "stars", role: "img", "aria-label": t("Stars: {count} of {most}", { count, most: MAX_STARS }) },
    ...Array.from({ length: MAX_STARS }, (_, index) =>
      html("span", { class: index < count && "earned" }, icon("star")),
    ),
  );

/** @param {HTMLElement} place @param {number} count */
export function showStarCount(place, count) {
  render(place, icon("star"), `${count}`);
}
