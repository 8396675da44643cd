import { mine } from "../model/player_data.js";
import { latestProfiles, profiles } from "../model/profiles.js";
import { byId, onEachVisit } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { html, render } from "../page/render.js";
import { offerOfflineApp } from "../panels/offline.js";
import { faceButtons, offerNewPlayer } from "../panels/player_picker.js";
import { showToday } from "../panels/today.js";
import { showWaiting } from "../panels/waiting.js";
import { profileFace } from "../players/faces.js";
import { nameOf } from "../players/names.js";
import { refreshMyTables } from "../players/refresh.js";

const MAX_CONTROLS = 16;
const MIN_FACES = 2;
/** With more players, new ones are added on their own page. */
const MAX_BESIDE_NEW = 3;
const LOOK_AGAIN_MS = 15_000;

/** As many as keep the screen simple. Read aloud may still appear. */
function roomForFaces() {
  const others = document.querySelectorAll(":is(a, button):not(#aloud, .who *)");
  return Math.max(
    MIN_FACES,
    MAX_CONTROLS - 1 - [...others].filter((each) => each.getClientRects().length).length,
  );
}

/** The player's own face leads to their page, and any other hands the screen over. Those that find no room share
 * one button, which lays them all out. @param {number} most */
function showFaces(most) {
  const own = html(
    "a",
    { href: navigate.linkTo("/players"), class: "pick", id: "me", "aria-current": "true" },
    profileFace(mine(), "cheer"),
    html("bdi", {}, nameOf()),
    icon("pencil"),
  );
  const count = profiles().length;
  const shown = latestProfiles(count > most ? most - 1 : most);
  const faces = faceButtons(shown).map((button, index) => (shown[index].slot === mine().slot ? own : button));
  const rest = profiles().filter(({ slot }) => !shown.some((each) => each.slot === slot));
  const more = html(
    "button",
    { id: "more-players", class: "pick", "aria-label": t("More players"), onclick: () => showFaces(count) },
    html("span", { class: "crowd" }, ...rest.map((profile) => profileFace(profile))),
    html("span", {}, `+${rest.length}`),
  );
  render(byId("faces"), ...faces, count > most && more);
  byId("add-player").hidden = count > MAX_BESIDE_NEW || count >= most;
}

/** @param {import("../transport/transport.js").Transport} transport */
export async function start(transport) {
  let views = new Map();
  /** @param {boolean} withFinished */
  async function look(withFinished) {
    if (document.hidden) return;
    views = new Map([...views, ...(await refreshMyTables(transport, { withFinished }))]);
    showWaiting(transport, views);
    showToday();
    dispatchEvent(new Event("progress"));
  }

  offerNewPlayer();
  offerOfflineApp();
  // Once the games' scripts have added their tasks of the day.
  await Promise.resolve();
  onEachVisit(() => {
    showWaiting(transport, views);
    showToday();
    showFaces(roomForFaces());
    look(true);
  });
  addEventListener("controlschange", () => showFaces(roomForFaces()));
  addEventListener("visibilitychange", () => look(true));
  setInterval(() => look(false), LOOK_AGAIN_MS);
}
