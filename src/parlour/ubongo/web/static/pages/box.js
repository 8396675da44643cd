// The companion for the real box. Its game is the device's, whoever is chosen as its player.
import { randomId } from "../../../../web/static/model/ids.js";
import { device } from "../../../../web/static/model/player_data.js";
import { pictureChoices } from "../../../../web/static/page/choices.js";
import { byId, onEachVisit, typed } from "../../../../web/static/page/dom.js";
import { isTicked, numberIn, onClicks } from "../../../../web/static/page/forms.js";
import { render } from "../../../../web/static/page/render.js";
import { canKeepAwake, keepAwake } from "../../../../web/static/page/wake_lock.js";
import { offerSitters, sitterLook } from "../../../../web/static/panels/sitters.js";
import { face } from "../../../../web/static/players/faces.js";
import { offerGlass } from "../panels/glass.js";
import { scorePad } from "../panels/score_pad.js";

const DRAFT = "ubongo box";
const MAX_PLAYERS = 4;

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  /** @returns {import("../model/box.js").BoxGame | undefined} */
  const read = () => device.draft(DRAFT);
  const write = (/** @type {unknown} */ game) => device.saveDraft(DRAFT, game);
  const showPad = scorePad(transport, { read, write });
  const sitters = offerSitters(MAX_PLAYERS, (seat) => `${seat + 1}`, show, read()?.sitters);
  let youngest = "0";

  function show() {
    byId("setup").hidden = Boolean(read());
    byId("lying").hidden = !read();
    if (!sitters()[Number(youngest)]) youngest = "0";
    const choices = sitters().map((sitter, seat) => ({
      value: `${seat}`,
      label: sitter.name,
      picture: face(sitterLook(sitter)),
    }));
    const onChoose = (/** @type {string} */ seat) => {
      youngest = seat;
    };
    render(byId("youngest"), ...pictureChoices("youngest", choices, youngest, onChoose));
    byId("with-others").hidden = choices.length < 2;
    typed("start", HTMLButtonElement).disabled = !choices.length;
    showPad();
  }

  /** @param {object | undefined} game */
  function begin(game) {
    write(game && { ...game, id: `box-${randomId()}`, steps: [] });
    show();
  }

  onClicks({
    start: () =>
      begin({
        sitters: sitters(),
        starter: Number(youngest),
        expert: isTicked("ubongo-expert"),
        count: numberIn("ubongo-count"),
      }),
    again: () => begin(read()),
    "other-players": () => begin(undefined),
  });
  byId("may-sleep").hidden = canKeepAwake;
  keepAwake();
  offerGlass(transport);
  onEachVisit(show);
}
