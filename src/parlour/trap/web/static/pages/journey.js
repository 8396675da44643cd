import { showJourney } from "../../../../web/static/journey/map.js";
import { t } from "../../../../web/static/page/i18n.js";
import { picture } from "../../../../web/static/page/icons.js";
import { computerLook, figure } from "../../../../web/static/players/faces.js";
import { computerName } from "../../../../web/static/players/names.js";
import { themePicture } from "../board/pictures.js";
import { begin, STEPS } from "../journey.js";
import { lessonName, THEMES } from "../labels.js";
import { starsOf } from "../model/progress.js";
import { TREASURES } from "../treasures.js";

const REGIONS = [
  { id: "farm", name: t("Sunny Farm"), motions: ["glow", "spin", "drift", "sway"] },
  { id: "bay", name: t("Shell Bay"), motions: ["glow", "sway", "drift", "bounce"] },
  { id: "meadows", name: t("High Meadows"), motions: ["glow", "float", "glow", "drift"] },
  { id: "wood", name: t("Toadstool Wood"), motions: ["glow", "flicker", "bounce", "float"] },
  { id: "hill", name: t("Starry Hill"), motions: ["glow", "glow", "float", "glow"] },
  { id: "peak", name: t("Dragon Peak"), motions: ["glow", "flicker", "glow", "sway"] },
];

/** Their pictures. Any other lesson is about a theme of puzzles. @type {Record<string, string>} */
const LESSONS = {
  basics: "hand",
  take: "target",
  spot: "eye",
  escape: "shield",
  fork: "fork",
  finish: "flag",
};

/** @param {import("../journey.js").Step} step
 * @returns {Pick<import("../../../../web/static/journey/map.js").Stop, "kind" | "title" | "picture" | "badge">} */
function lookOf(step) {
  if ("lesson" in step)
    return {
      kind: "lesson",
      title: lessonName(step.lesson),
      picture: step.lesson in LESSONS ? picture(LESSONS[step.lesson]) : themePicture(step.lesson),
    };
  if ("puzzles" in step)
    return { kind: "task", title: THEMES[step.theme].name, picture: themePicture(step.theme) };
  if ("rush" in step) return { kind: "clock", title: t("Rush"), picture: picture("stopwatch") };
  const name = computerName("trap", step.level);
  const rival = figure(computerLook("trap", step.level), starsOf(step) ? "clap" : "calm");
  if (!step.twist) return { kind: "rival", title: name, picture: rival };
  return step.twist === "whole"
    ? { kind: "rival", title: t("Whole game with {name}", { name }), picture: rival, badge: picture("cup") }
    : {
        kind: "rival",
        title: t("Give {name} a head start", { name }),
        picture: rival,
        badge: picture("scales"),
      };
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  showJourney(TREASURES, REGIONS, () =>
    STEPS.map((step) => ({
      ...lookOf(step),
      region: step.region,
      stars: starsOf(step),
      begin: () => begin(transport, step),
    })),
  );
}
