import { mine } from "../model/memory.js";
import { latestProfiles, profiles } from "../model/profiles.js";
import { byId, onEachVisit } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { place } from "../page/place.js";
import { html, render } from "../page/render.js";
import { offerKeeping } from "../panels/keeping.js";
import { showWaiting } from "../panels/waiting.js";
import { faceButtons, offerNewPlayer } from "../panels/who.js";
import { profileFace } from "../players/faces.js";
import { nameOf } from "../players/names.js";
import { refreshMyTables } from "../players/refresh.js";

const MOST_FACES = 4;
const LOOK_AGAIN_MS = 15_000;

/** The player's own face leads to their page, and any other hands the screen over. */
function showFaces() {
  const own = html(
    "a",
    { href: place.linkTo("/players"), class: "pick", id: "me", "aria-current": "true" },
    profileFace(mine(), "cheer"),
    html("bdi", {}, nameOf()),
    icon("pencil"),
  );
  const shown = latestProfiles(MOST_FACES);
  const faces = faceButtons(shown).map((button, index) => (shown[index].slot === mine().slot ? own : button));
  render(byId("faces"), ...faces);
  byId("add-player").hidden = profiles().length >= MOST_FACES;
}

/** @param {import("../transport/transport.js").Transport} transport */
export function start(transport) {
  let views = new Map();
  /** @param {boolean} withFinished */
  async function look(withFinished) {
    if (document.hidden) return;
    views = new Map([...views, ...(await refreshMyTables(transport, { withFinished }))]);
    showWaiting(transport, views);
    dispatchEvent(new Event("progress"));
  }

  showFaces();
  offerNewPlayer();
  offerKeeping();
  showWaiting(transport, views);
  onEachVisit(() => look(true));
  addEventListener("visibilitychange", () => look(true));
  setInterval(() => look(false), LOOK_AGAIN_MS);
}
