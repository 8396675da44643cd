import { t } from "../../../../web/static/page/i18n.js";
import { html } from "../../../../web/static/page/render.js";
import { showJourney } from "../../../../web/static/panels/journey.js";
import { computerFace, iconFace } from "../../../../web/static/players/faces.js";
import { computerName } from "../../../../web/static/players/names.js";
import { sidePicture } from "../board/sides.js";
import { begin, STEPS } from "../journey.js";
import { difficultyName, sideName } from "../labels.js";
import { starsOf } from "../model/progress.js";

/** @param {import("../journey.js").Step} step */
function lookOf(step) {
  if ("lesson" in step) return { title: t("First tiles"), picture: iconFace("hand") };
  if ("level" in step)
    return { title: computerName("ubongo", step.level), picture: computerFace("ubongo", step.level) };
  const colour = step.own ? "green" : { easy: "blue", mixed: "yellow", hard: "red" }[step.difficulty];
  return {
    title: `${sideName(step.side)} · ${step.own ? t("One colour") : difficultyName(step.difficulty)}`,
    picture: html("span", { class: "face plain" }, sidePicture(step.side, colour)),
  };
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  showJourney(() =>
    STEPS.map((step) => ({ ...lookOf(step), stars: starsOf(step), begin: () => begin(transport, step) })),
  );
}
