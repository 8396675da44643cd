import { setSetting } from "../../../../web/static/model/player_data.js";
import { computerLevel } from "../../../../web/static/model/results.js";
import { byId, onEachVisit, setText, typed } from "../../../../web/static/page/dom.js";
import { numberIn, onClicks, showUnusual, valueIn } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { showMyTables } from "../../../../web/static/panels/my_tables.js";
import { knownServer } from "../../../../web/static/panels/offline.js";
import { showMe } from "../../../../web/static/panels/player_picker.js";
import { openTable } from "../../../../web/static/players/seats.js";
import { playNewChallenge } from "../challenge.js";
import { playDaily } from "../daily.js";
import { scoreText } from "../labels.js";
import { bestFor, practiceStage, streak } from "../model/progress.js";
import { Seating } from "../panels/seating.js";
import { usualOptions } from "../settings.js";

function showRecords() {
  const cards = Number(valueIn("ubongo-cards"));
  const best = bestFor({ ...usualOptions(1), cards });
  const notes = [
    best && t("Your best: {score}", { score: scoreText(best, cards) }),
    streak() && t("Days in a row: {count}", { count: streak() }),
  ];
  setText(byId("ubongo-records"), notes.filter(Boolean).join(" · "));
}

/** @param {import("../shared.js").Transport} transport @param {Seating["sitters"]} sitters */
function openSeated(transport, sitters) {
  // With no server, a friend can only be raced by link.
  if (transport.isOnDevice && !knownServer() && sitters.some(({ kind }) => kind === "link"))
    return playNewChallenge(transport);
  const seats = sitters.map(({ kind }) => (kind.startsWith("computer") ? kind : "human"));
  const level = Math.max(...seats.map((kind) => computerLevel({ kind })));
  if (level && seats.length === 2) setSetting("setting.ubongo-level", `${level}`);
  const options = {
    ...usualOptions(seats.length),
    // Only the number that counts for so many players, so that a wrong one blocks no other game.
    ...(seats.length > 1 ? { count: numberIn("ubongo-count") } : { cards: numberIn("ubongo-cards") }),
    levels: sitters.map(({ side }) => side),
    own_tiles: sitters.map(({ own }) => own),
  };
  const people = sitters.flatMap(({ kind, label, profile }, seat) =>
    kind === "here" ? { name: label, profile, seat } : [],
  );
  return openTable(transport, { game: "ubongo", seats, options }, people);
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  const seating = new Seating(showRecords);
  /** @param {object} more */
  const alone = (more) =>
    openTable(transport, { game: "ubongo", seats: ["human"], options: { ...usualOptions(1), ...more } });
  onClicks({
    start: () => openSeated(transport, seating.sitters),
    "ubongo-solo": () => alone({ cards: numberIn("ubongo-cards") }),
    "ubongo-challenge": () => playNewChallenge(transport),
    "ubongo-daily": () => playDaily(transport),
    "ubongo-practice": () => alone({ practice: practiceStage() }),
  });
  showMe();
  showUnusual(typed("options", HTMLDetailsElement));
  byId("options").addEventListener("change", showRecords);
  onEachVisit(() => {
    showRecords();
    showMyTables(transport, "ubongo");
  });
}
