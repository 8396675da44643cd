import { t } from "../../../../web/static/page/i18n.js";
import { showJourney } from "../../../../web/static/panels/journey.js";
import { computerFace, iconFace } from "../../../../web/static/players/faces.js";
import { computerName } from "../../../../web/static/players/names.js";
import { begin, STEPS } from "../journey.js";
import { lessonName } from "../labels.js";
import { starsOf } from "../model/progress.js";

/** @type {Record<string, string>} */
const ICONS = { basics: "hand", take: "target", spot: "eye", escape: "shield", fork: "fork", finish: "flag" };
/** @type {Record<string, string>} */
const THEMES = {
  trap: t("Trapping"),
  enter: t("Entering"),
  double: t("Double threat"),
  defend: t("Defending"),
  finish: t("Finishing"),
};

/** @param {import("../journey.js").Step} step */
function lookOf(step) {
  if ("lesson" in step) return { title: lessonName(step.lesson), picture: iconFace(ICONS[step.lesson]) };
  if ("puzzles" in step) return { title: THEMES[step.theme], picture: iconFace("puzzle") };
  return { title: computerName("trap", step.level), picture: computerFace("trap", step.level) };
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  showJourney(() =>
    STEPS.map((step) => ({ ...lookOf(step), stars: starsOf(step), begin: () => begin(transport, step) })),
  );
}
