// Between races: the four piles, the call, and what is settled before the first draw.
import { setVariables } from "../../../../web/static/page/dom.js";
import { once } from "../../../../web/static/page/once.js";
import { html } from "../../../../web/static/page/render.js";
import { counted, t } from "../../../../web/static/page/words.js";
import { markPicture } from "../board/pictures.js";
import { COLOURS } from "../model/shapes.js";
import { colourName } from "../words.js";

/** @typedef {import("../seam.js").Session} Session */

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
      onclick: once(() => session.act(to_draw ?? 0, { type: "draw", pile: colour })),
    },
    markPicture(colour),
    `${piles[colour]}`,
  );
  setVariables(button, { cards: piles[colour] });
  return button;
}

/** @param {string} key @param {string} label @param {[string | number, string][]} choices @param {string | number} value
 * @param {(value: string) => unknown} onChoose */
function question(key, label, choices, value, onChoose) {
  const options = choices.map(([each, text]) =>
    html("option", { value: each, selected: each === value }, text),
  );
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => onChoose(event.target.value);
  return html("label", { "data-key": key }, label, html("select", { "data-key": key, onchange }, ...options));
}

/** @param {Session} session */
function questions(session) {
  const { state, seats } = session.view;
  const [me] = session.mine;
  if (state.round > 1 || me === undefined || state.cards[me]) return [];
  /** @type {[number, string][]} */
  const names = seats.map((_, seat) => [seat, session.name(seat)]);
  const chooseStarter = (/** @type {string} */ seat) =>
    session.act(me, { type: "choose_starter", starter: Number(seat) });
  const chooseLevel = (/** @type {string} */ level) =>
    session.act(me, { type: "choose_level", level: level === "simple" ? level : "advanced" });
  return [
    !state.cards.some(Boolean) &&
      question("starter", t("Who is youngest?"), names, state.starter, chooseStarter),
    session.mine.length === 1 &&
      question(
        "level",
        t("My side"),
        [
          ["simple", t("Simple")],
          ["advanced", t("Advanced")],
        ],
        state.levels[me],
        chooseLevel,
      ),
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
