import { MAX_STARS } from "../model/results.js";
import { t } from "./i18n.js";
import { html, svg } from "./render.js";

const SHEET = new URL("../icons.svg", import.meta.url).pathname;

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
