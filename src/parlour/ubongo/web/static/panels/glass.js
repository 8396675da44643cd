// New cards at true size, for the real tiles to be laid on the screen. Only a deliberate slide gets through to it.
import { device } from "../../../../web/static/model/player_data.js";
import { columnsFor } from "../../../../web/static/model/rooms.js";
import { byId, setVariables, typed } from "../../../../web/static/page/dom.js";
import { onClicks, valueIn } from "../../../../web/static/page/forms.js";
import { listed, t } from "../../../../web/static/page/i18n.js";
import { html, render } from "../../../../web/static/page/render.js";
import { areaPicture, tilePicture } from "../board/pictures.js";
import { sideChoices } from "../board/sides.js";
import { described, tileName } from "../labels.js";
import { cellsOf } from "../model/shapes.js";
import { shapeOf } from "../sets.js";
import { sideOf } from "../settings.js";
import { measuredSquare, offerMeasuring } from "./measuring.js";

/** The screen as it lay when the cards were dealt.
 * @typedef {{cards: import("../types.js").NewCard[], side: import("../model/progress.js").Side, width: number, height: number, angle: number}} Dealt */

const DRAFT = "ubongo glass";
/** In pixels: the slider, the pictures of a card's tiles, and a card's margin. */
const [SLIDER, STRIP, MARGIN] = [64, 72, 8];
const CARD_SIDE = 5;

/** @param {number} count @param {Pick<Dealt, "width" | "height">} size */
function gridFor(count, { width, height }) {
  const across = columnsFor(count, width / (height - SLIDER), 0.8);
  return { across, down: Math.ceil(count / across) };
}

/** @param {import("../types.js").NewCard} dealt @param {boolean} isAnswered */
function cardOn({ card: { colour, area, tiles }, cover }, isAnswered) {
  const label = t("The card asks for: {tiles}. Its area is {area}.", {
    tiles: listed(tiles.map((letter) => tileName(colour, letter))),
    area: described(cellsOf(area)),
  });
  return html(
    "div",
    { class: "true-card answer", "data-colour": colour, role: "img", "aria-label": label },
    html("div", {}, ...tiles.map((letter) => tilePicture(colour, shapeOf(colour, letter)))),
    areaPicture(area, isAnswered ? cover : []),
  );
}

/** The knob must be taken, and pushed along its track to the end. @param {() => void} unlock */
function slideToUnlock(unlock) {
  const [knob, track] = [byId("knob"), byId("slider")];
  /** @type {{id: number, x: number, y: number} | null} */
  let held = null;
  const letGo = () => {
    held = null;
    setVariables(knob, { slid: "0px" });
  };
  knob.addEventListener("pointerdown", ({ pointerId: id, x, y }) => {
    held ??= { id, x, y };
    knob.setPointerCapture(id);
  });
  knob.addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (held?.id !== pointerId) return;
    const turn = (Math.PI / 180) * Number.parseFloat(byId("pane").style.getPropertyValue("--turn"));
    const [right, down] = [x - held.x, y - held.y];
    const [along, across] = [
      right * Math.cos(turn) + down * Math.sin(turn),
      down * Math.cos(turn) - right * Math.sin(turn),
    ];
    const hasArrived = along >= track.clientWidth - knob.offsetWidth - MARGIN;
    setVariables(knob, { slid: `${Math.max(along, 0)}px` });
    if (hasArrived || Math.abs(across) > SLIDER) letGo();
    if (hasArrived && Math.abs(across) <= SLIDER) unlock();
  });
  knob.addEventListener("lostpointercapture", ({ pointerId }) => held?.id === pointerId && letGo());
  // From a keyboard or a screen reader, which no tile can be.
  knob.addEventListener("click", ({ isTrusted, detail }) => isTrusted && !detail && unlock());
}

/** @param {import("../shared.js").Transport} transport */
export function offerGlass(transport) {
  const [glass, choosing] = ["glass", "new-cards"].map((id) => typed(id, HTMLDialogElement));
  /** @returns {Dealt | undefined} */
  const dealt = () => device.draft(DRAFT);
  let side = dealt()?.side ?? sideOf();
  const measure = offerMeasuring(() => choosing.open || choosing.showModal());

  function show(isAnswered = false) {
    const kept = dealt();
    if (!kept) return glass.close();
    const { cards, width, height, angle } = kept;
    // If the picture turns by itself, the cards must stay under the tiles.
    const turn = `${angle - screen.orientation.angle}deg`;
    setVariables(byId("pane"), {
      ...gridFor(cards.length, kept),
      turn,
      width: `${width}px`,
      height: `${height}px`,
      square: `${measuredSquare()}px`,
    });
    render(byId("true-cards"), ...cards.map((each) => cardOn(each, isAnswered)));
    if (!glass.open) glass.showModal();
  }

  /** @param {boolean} isLocked */
  function lock(isLocked) {
    byId("slider").hidden = !isLocked;
    byId("unlocked").hidden = isLocked;
    byId(isLocked ? "knob" : "next-cards").focus();
  }

  /** @param {number} count */
  async function deal(count) {
    const size = { width: innerWidth, height: innerHeight };
    const { across, down } = gridFor(count, size);
    const squaresIn = (/** @type {number} */ length) =>
      Math.max(Math.min(Math.floor((length - MARGIN) / measuredSquare()), CARD_SIDE), 0);
    const room = {
      rows: squaresIn((size.height - SLIDER) / down - STRIP),
      columns: squaresIn(size.width / across),
    };
    const cards = await transport.ask("ubongo/box/cards", {
      side,
      count,
      seed: Math.floor(Math.random() * 1e9),
      ...room,
    });
    device.saveDraft(DRAFT, { cards, side, ...size, angle: screen.orientation.angle });
    choosing.close();
    show();
    lock(true);
  }

  function showSides() {
    const onChoose = (/** @type {typeof side} */ chosen) => {
      side = chosen;
      showSides();
    };
    render(byId("glass-side"), ...sideChoices("glass-side", side, onChoose));
  }

  const open = () => (measuredSquare() ? choosing.showModal() : measure());
  onClicks({
    "to-glass": open,
    "to-glass-too": open,
    "measure-again": measure,
    deal: () => deal(Number(valueIn("glass-count"))),
    "next-cards": () => deal(dealt()?.cards.length ?? 1),
    "show-answers": () => show(true),
    "lock-glass": () => lock(true),
    "leave-glass": () => {
      device.saveDraft(DRAFT, undefined);
      glass.close();
    },
  });
  slideToUnlock(() => lock(false));
  // Neither a long press, nor a pinch in Safari, nor a hand that brushes Android's Back.
  for (const event of ["contextmenu", "gesturestart", "cancel"])
    glass.addEventListener(event, (made) => made.preventDefault());
  glass.addEventListener("close", () => show());
  glass.addEventListener("keydown", ({ key }) => key === "Escape" && lock(false));
  addEventListener("resize", () => show());
  showSides();
  show();
}
