// What a race's moments look and sound like, and how the players take them.

import { computerLevel } from "../../../../web/static/model/results.js";
import { byId } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { html } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { burst } from "../../../../web/static/page/sparks.js";
import { awardSticker } from "../../../../web/static/treasures/collection.js";
import { greeting } from "../banter.js";
import { featsOfCard } from "../model/feats.js";
import { TREASURES } from "../treasures.js";

/** @import { Moods } from "../../../../web/static/players/moods.js" */
/** @import { Stage } from "../board/stage.js" */
/** @import { Session } from "../shared.js" */

const SHOUT_MS = 1300;

/** @param {Session} session @param {Moods} moods */
export function greet({ view: { seats } }, moods) {
  const seat = seats.findIndex(computerLevel);
  if (seat >= 0) moods.feel(seat, "cheer", [greeting(computerLevel(seats[seat]))]);
}

/** It lies along the top, and takes no touch, since the others are still racing.
 * @param {Session} session @param {Stage} stage @param {number} seat */
function shout(session, stage, seat) {
  const pattern = session.outfit(seat).tiles;
  const banner = html(
    "div",
    { class: "shout", "aria-hidden": "true" },
    session.face(seat, "cheer"),
    "Ubongo!",
    pattern && TREASURES.slots.tiles.sample(pattern),
  );
  stage.root.append(banner);
  setTimeout(() => banner.remove(), SHOUT_MS);
  play("call");
}

/** @param {Session} session @param {Stage} stage @param {Moods} moods @param {number} seat @param {boolean} isFirst */
export function cardFinished(session, stage, moods, seat, isFirst) {
  const { seats } = session.view;
  const mat = stage.mats.find((each) => each.seat === seat);
  if (isFirst) shout(session, stage, seat);
  else play("card");
  burst(mat?.cardElement ?? byId(`seat-${seat}`), mat ? { count: 12, reach: 3.5 * mat.square } : {});
  moods.feel(
    seat,
    computerLevel(seats[seat]) && isFirst ? "gloat" : "cheer",
    computerLevel(seats[seat]) && isFirst ? [t("You can still make it!"), t("Keep going!")] : [],
  );
  const beaten = seats.findIndex(computerLevel);
  if (isFirst && beaten >= 0 && !computerLevel(seats[seat]))
    moods.feel(beaten, "clap", [t("Wow, that was quick!"), t("Well done!")]);
}

/** The seats that have finished their cards between two views, the quickest first.
 * @param {import("../types.js").UbongoView} before @param {import("../types.js").UbongoView} view */
export function newlyFinished(before, { state, status }) {
  const hasEnded = state.round > before.state.round || status !== before.status;
  const now = hasEnded ? (state.results.at(-1) ?? []) : state.progress;
  const seats = before.state.progress.flatMap((was, seat) =>
    was?.time === null && now[seat]?.time != null ? seat : [],
  );
  return seats.sort((one, other) => (now[one]?.time ?? 0) - (now[other]?.time ?? 0));
}

/** For the players of this device. @param {Session} session @param {import("../types.js").Result[]} results */
export function awardRound({ view: { options }, sitters, mine }, results) {
  for (const seat of mine) {
    const player = sitters.get(seat);
    for (const feat of player ? featsOfCard(results, seat, options.count) : [])
      awardSticker("ubongo", feat, player);
  }
}
