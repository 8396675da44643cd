import { byId, onEachVisit } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { html, render } from "../../../../web/static/page/render.js";
import { showStarCount } from "../../../../web/static/panels/journey.js";
import { summaries } from "../../../../web/static/panels/waiting.js";
import { computerFace } from "../../../../web/static/players/faces.js";
import { openTable } from "../../../../web/static/players/seats.js";
import { STEPS } from "../journey.js";
import { starsOf } from "../model/progress.js";
import { chosenLevel, usualCount, usualOptions } from "../settings.js";

summaries.ubongo = (/** @type {import("../types.js").UbongoView} */ { state }) => {
  const trying = state.progress.flatMap((each, seat) =>
    each && each.time === null && !each.gave_up ? seat : [],
  );
  return {
    toAct: state.phase === "draw" ? [state.to_draw ?? 0] : state.phase === "call" ? [state.starter] : trying,
    picture: html("b", { class: "tally", "data-colour": "yellow" }, state.scores.join(":")),
    news: t("Round {round}", { round: state.round }),
  };
};

function show() {
  render(byId("ubongo-rival"), computerFace("ubongo", chosenLevel()));
  showStarCount(byId("ubongo-stars"), STEPS.map(starsOf));
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  onClicks({
    "ubongo-computer": () =>
      openTable(transport, {
        game: "ubongo",
        seats: ["human", `computer:${chosenLevel()}`],
        options: { ...usualOptions(2), count: usualCount() },
      }),
  });
  addEventListener("progress", show);
  onEachVisit(show);
}
