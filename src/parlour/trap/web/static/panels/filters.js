// Choosing puzzles by theme and grade, from pictures.
import { byId } from "../../../../web/static/page/dom.js";
import { radiosIn, setValue, valueIn } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { picture } from "../../../../web/static/page/icons.js";
import { html, render } from "../../../../web/static/page/render.js";
import { themePicture } from "../board/pictures.js";
import { THEMES } from "../labels.js";

const [THEME, GRADE] = ["puzzle-theme", "puzzle-grade"];
const GRADES = 5;

/** Bars that rise, as many of them filled as the grade says. @param {number} grade */
const gradePicture = (grade) =>
  html(
    "span",
    { class: "grade" },
    ...Array.from({ length: GRADES }, (_, index) => html("i", { class: index < grade && "filled" })),
  );

/** Those that are chosen. Not every theme comes in every grade, so it also shows which grades are on offer.
 * @param {import("../types.js").Indexed[]} puzzles */
export function filtered(puzzles) {
  const theme = valueIn(THEME);
  const ofTheme = puzzles.filter((each) => !theme || each.theme === theme);
  const inGrade = (/** @type {string} */ grade) =>
    ofTheme.filter((each) => !grade || `${each.grade}` === grade);
  for (const radio of radiosIn(GRADE)) radio.disabled = !inGrade(radio.value).length;
  if (!inGrade(valueIn(GRADE)).length) setValue(GRADE, "");
  render(
    byId("choose"),
    theme ? themePicture(theme) : picture("puzzle"),
    html("span", {}, t("Choose puzzles")),
  );
  return inGrade(valueIn(GRADE));
}

/** @param {string | null} theme One that the address asks for. @param {() => unknown} onChange */
export function offerFilters(theme, onChange) {
  for (const place of byId("filters").querySelectorAll("[data-sample]")) {
    const value = `${place.getAttribute("data-sample")}`;
    render(place, Object.hasOwn(THEMES, value) ? themePicture(value) : gradePicture(Number(value)));
  }
  if (theme && Object.hasOwn(THEMES, theme)) {
    setValue(THEME, theme);
    setValue(GRADE, "");
  }
  byId("filters").addEventListener("change", onChange);
}
