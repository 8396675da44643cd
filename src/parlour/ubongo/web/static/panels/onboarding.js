// A hand for someone's first game: it shows each new kind of thing to do, once.

import { factsOf } from "../../../../web/static/model/facts.js";
import { lessonStars } from "../../../../web/static/model/lessons.js";
import { isExperienced } from "../../../../web/static/model/profiles.js";
import { gamesOf } from "../../../../web/static/model/results.js";
import { demonstrate, stopDemonstrating } from "../../../../web/static/page/demonstration.js";

const SETTLING_MS = 500;

/** Returns what to call after each change. @param {import("../board/stage.js").Stage} stage */
export function guideNewcomer(stage) {
  const isNew = !isExperienced() && !gamesOf("ubongo").length && !factsOf("ubongo.cards").size;
  const shown = new Set(lessonStars("ubongo") ? ["tile"] : []);
  let current = "";

  function chore() {
    const mat = stage.mats.find((each) => each.isActive);
    const tile = stage.tiles.find((each) => mat?.asksFor(each) && each.place === "middle");
    const button = stage.overlay.querySelector("button.pile:enabled, button.call");
    if (button) return { kind: button.className, from: button, to: button };
    return (
      tile && { kind: "tile", from: tile.element, to: mat?.cardElement.querySelector(":scope > .shape") }
    );
  }

  return () => {
    const kind = chore()?.kind ?? "";
    if (!isNew || kind === current) return;
    current = kind;
    stopDemonstrating();
    if (!kind || shown.has(kind)) return;
    shown.add(kind);
    setTimeout(() => {
      const now = chore();
      if (now?.kind === kind && !stage.root.querySelector(".dragged, .beckoning"))
        demonstrate(now.from, now.to);
    }, SETTLING_MS);
  };
}
