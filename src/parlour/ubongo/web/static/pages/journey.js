import { showJourney } from "../../../../web/static/journey/map.js";
import { t } from "../../../../web/static/page/i18n.js";
import { picture } from "../../../../web/static/page/icons.js";
import { computerLook, figure } from "../../../../web/static/players/faces.js";
import { computerName } from "../../../../web/static/players/names.js";
import { sidePicture } from "../board/sides.js";
import { begin, STEPS } from "../journey.js";
import { difficultyName, lessonName, sideName } from "../labels.js";
import { starsOf } from "../model/progress.js";
import { TREASURES } from "../treasures.js";

const REGIONS = [
  { id: "garden", name: t("Teapot Garden"), motions: ["glow", "spin", "bounce", "float"] },
  { id: "river", name: t("Lazy River"), motions: ["glow", "glow", "drift", "sway"] },
  { id: "jungle", name: t("Drum Jungle"), motions: ["glow", "bounce", "float", "sway"] },
  { id: "plains", name: t("Stripy Plains"), motions: ["glow", "sway", "drift", "float"] },
  { id: "dunes", name: t("Golden Dunes"), motions: ["glow", "sway", "drift", "sway"] },
];

/** Where a picture is not named for its lesson. @type {Record<string, string>} */
const PICTURES = { basics: "hand", sand: "hourglass" };

/** @param {import("../journey.js").Step} step
 * @returns {Pick<import("../../../../web/static/journey/map.js").Stop, "kind" | "title" | "picture" | "badge">} */
function lookOf(step) {
  if ("lesson" in step) {
    const name = step.kind ?? step.lesson;
    const kind = name === "sand" ? "clock" : step.kind ? "task" : "lesson";
    return { kind, title: lessonName(name), picture: picture(PICTURES[name] ?? name) };
  }
  if ("level" in step) {
    const name = computerName("ubongo", step.level);
    const rival = figure(computerLook("ubongo", step.level), starsOf(step) ? "clap" : "calm");
    return step.isRematch
      ? { kind: "rival", title: `${name} · ${sideName(step.side)}`, picture: rival, badge: picture("cup") }
      : { kind: "rival", title: name, picture: rival };
  }
  const colour = step.own ? "green" : { easy: "blue", mixed: "yellow", hard: "red" }[step.difficulty];
  return {
    kind: "task",
    title: `${sideName(step.side)} · ${step.own ? t("One colour") : difficultyName(step.difficulty)}`,
    picture: sidePicture(step.side, colour),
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
