import { showJourney } from "../../../../web/static/panels/journey.js";
import { computerFace, iconFace } from "../../../../web/static/players/faces.js";
import { computerName } from "../../../../web/static/players/names.js";
import { begin, STEPS } from "../journey.js";
import { lessonName, THEMES } from "../labels.js";
import { starsOf } from "../model/progress.js";

/** @type {Record<string, string>} */
const ICONS = { basics: "hand", take: "target", spot: "eye", escape: "shield", fork: "fork", finish: "flag" };

/** @param {import("../journey.js").Step} step */
function lookOf(step) {
  if ("lesson" in step) return { title: lessonName(step.lesson), picture: iconFace(ICONS[step.lesson]) };
  if ("puzzles" in step) return { title: THEMES[step.theme].name, picture: iconFace("puzzle") };
  return { title: computerName("trap", step.level), picture: computerFace("trap", step.level) };
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  showJourney(() =>
    STEPS.map((step) => ({ ...lookOf(step), stars: starsOf(step), begin: () => begin(transport, step) })),
  );
}
