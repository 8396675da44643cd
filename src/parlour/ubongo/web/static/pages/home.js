import { today } from "../../../../web/static/model/time.js";
import { byId, onEachVisit } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { showStarCount } from "../../../../web/static/page/icons.js";
import { html, render } from "../../../../web/static/page/render.js";
import { todays } from "../../../../web/static/panels/today.js";
import { summaries } from "../../../../web/static/panels/waiting.js";
import { computerLook, figure } from "../../../../web/static/players/faces.js";
import { openTable } from "../../../../web/static/players/seats.js";
import { markPicture } from "../board/pictures.js";
import { playDaily } from "../daily.js";
import { DAILY_CARDS, dailies } from "../model/progress.js";
import { COLOURS } from "../model/shapes.js";
import { chosenLevel, usualCount, usualOptions } from "../settings.js";
import { TREASURES } from "../treasures.js";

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

/** A fan of cards. Those that are solved have been turned over. @param {number} solved */
function fan(solved) {
  const cards = Array.from({ length: DAILY_CARDS }, (_, index) => {
    const colour = COLOURS[index % COLOURS.length];
    return html("span", { class: index < solved && "solved", "data-colour": colour }, markPicture(colour));
  });
  return html("span", { class: "fan" }, ...cards);
}

function show() {
  render(byId("ubongo-rival"), figure(computerLook("ubongo", chosenLevel())));
  showStarCount(byId("ubongo-stars"), TREASURES.stars());
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  todays.ubongo = () => {
    const { solved = 0, result = "" } = dailies()[today()] ?? {};
    return {
      name: t("Today’s five"),
      picture: () => fan(solved),
      isDone: Boolean(result),
      begin: () => playDaily(transport),
    };
  };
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
