// Between races: the four piles, the call, and what is settled before the first draw.

import { computerLevel } from "../../../../web/static/model/results.js";
import { storedTable } from "../../../../web/static/model/tables.js";
import { pictureChoices } from "../../../../web/static/page/choices.js";
import { setVariables } from "../../../../web/static/page/dom.js";
import { counted, t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { once } from "../../../../web/static/page/once.js";
import { html } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { markPicture } from "../board/pictures.js";
import { sideChoices } from "../board/sides.js";
import { colourName } from "../labels.js";
import { COLOURS } from "../model/shapes.js";

/** @typedef {import("../shared.js").Session} Session */

let isDrawing = false;

/** Of two piles pressed together, the first counts.
 * @param {Session} session @param {number} seat @param {import("../model/shapes.js").Colour} pile */
async function draw(session, seat, pile) {
  if (isDrawing) return;
  isDrawing = true;
  play("draw");
  await session.act(seat, { type: "draw", pile }).finally(() => {
    isDrawing = false;
  });
}

/** @param {Session} session @param {import("../model/shapes.js").Colour} colour */
function pile(session, colour) {
  const { piles, open_piles, to_draw } = session.view.state;
  const mayDraw = to_draw !== null && session.mine.includes(to_draw) && open_piles.includes(colour);
  const button = html(
    "button",
    {
      class: "pile",
      "data-colour": colour,
      "data-key": colour,
      "aria-label": counted(
        "{count} card in the pile: {colour}",
        "{count} cards in the pile: {colour}",
        piles[colour],
        { colour: colourName(colour) },
      ),
      disabled: !mayDraw,
      onclick: once(() => draw(session, to_draw ?? 0, colour)),
    },
    markPicture(colour),
    `${piles[colour]}`,
  );
  setVariables(button, { cards: piles[colour] });
  return button;
}

/** @param {string} key @param {string} label @param {Node[]} choices */
const question = (key, label, choices) =>
  html(
    "div",
    { class: "question", "data-key": key, role: "radiogroup", "aria-label": label },
    html("span", { "aria-hidden": "true" }, label),
    html("div", { class: "picks" }, ...choices),
  );

/** @param {Session} session */
function questions(session) {
  const { id, state, seats } = session.view;
  const [me] = session.mine;
  if (state.round > 1 || me === undefined || state.cards[me]) return [];
  const people = seats.flatMap((each, seat) =>
    computerLevel(each) ? [] : { value: `${seat}`, label: session.name(seat), picture: session.face(seat) },
  );
  const starters = pictureChoices("starter", people, `${state.starter}`, (seat) =>
    session.act(me, { type: "choose_starter", starter: Number(seat) }),
  );
  const sides = sideChoices("side", state.levels[me], (level) =>
    session.act(me, { type: "choose_level", level }),
  );
  return [
    people.length > 1 && !state.cards.some(Boolean) && question("starter", t("Who is youngest?"), starters),
    // A step of the journey has its own side.
    session.mine.length === 1 && !storedTable(id).step && question("level", t("My cards"), sides),
  ];
}

/** @param {Session} session */
export function betweenRaces(session) {
  const { state, status, seats } = session.view;
  /** @param {string} text @param {number} seat @param {"resume" | "call"} type */
  const button = (text, seat, type) =>
    html(
      "button",
      { class: "call", "data-key": type, onclick: once(() => session.act(seat, { type })) },
      icon("play"),
      text,
    );
  if (status !== "playing" || seats.length === 1) return [];
  if (state.resting && session.mine.length) return [button(t("Carry on"), session.mine[0], "resume")];
  if (state.phase === "call" && session.mine.includes(state.starter))
    return [button("Ubongo!", state.starter, "call")];
  if (state.phase !== "draw") return [];
  return [
    html("div", { class: "piles" }, ...COLOURS.map((colour) => pile(session, colour))),
    ...questions(session),
  ];
}
