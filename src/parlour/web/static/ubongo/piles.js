// Between races: the four piles, the call, and what is settled before the first draw.
import { html, setVariables } from "../shared/dom.js";
import { once } from "../shared/notices.js";
import { t } from "../shared/words.js";
import { markPicture } from "./pictures.js";
import { COLOURS, colourName } from "./shapes.js";

/** @typedef {import("./scoreboard.js").Session} Session */

/** @param {Session} session @param {string} colour */
function pile(session, colour) {
  const { piles, open_piles, to_draw } = session.view.state;
  const mayDraw = to_draw !== null && session.mine.includes(to_draw) && open_piles.includes(colour);
  const button = html(
    "button",
    {
      class: "pile",
      "data-colour": colour,
      "data-key": colour,
      "aria-label": t("{count} in the pile: {colour}", { colour: colourName(colour), count: piles[colour] }),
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
  /** @type {HTMLSelectElement} */
  const select = html("select", { "data-key": key, onchange: () => onChoose(select.value) }, ...options);
  return html("label", {}, label, select);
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
  const chooseLevel = (/** @type {string} */ level) => session.act(me, { type: "choose_level", level });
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
  /** @param {string} text @param {number} seat @param {string} type */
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
