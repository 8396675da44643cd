// Setting up a game by picture: against whom, to which goal, and who gives what.
import { mine, setSetting } from "../../../../web/static/model/player_data.js";
import { profiles } from "../../../../web/static/model/profiles.js";
import { pictureChoices } from "../../../../web/static/page/choices.js";
import { byId, onEachVisit, typed } from "../../../../web/static/page/dom.js";
import { onClicks, showUnusual } from "../../../../web/static/page/forms.js";
import { counted, page, t } from "../../../../web/static/page/i18n.js";
import { picture } from "../../../../web/static/page/icons.js";
import { render } from "../../../../web/static/page/render.js";
import { showMyTables } from "../../../../web/static/panels/my_tables.js";
import { knownServer } from "../../../../web/static/panels/offline.js";
import { showMe } from "../../../../web/static/panels/player_picker.js";
import { computerLook, figure, iconFace, profileFace } from "../../../../web/static/players/faces.js";
import { nameOf } from "../../../../web/static/players/names.js";
import { asPerson, openTable } from "../../../../web/static/players/seats.js";
import { greeting } from "../banter.js";
import { beadPicture } from "../board/pictures.js";
import { playByLink } from "../links/games.js";
import { mostGiven } from "../model/odds.js";
import { leadWithOdds } from "../model/rules.js";
import {
  chooseGoal,
  chosenGoal,
  chosenLevel,
  chosenOptions,
  chosenRules,
  chosenSide,
  playComputer,
} from "../opponent.js";
import { showGoals } from "../panels/goals.js";

/** @typedef {import("../../../../web/static/page/choices.js").Choice} Choice */

const USUAL_CLOCK = { seconds: 600, increment: 5 };
const TIME_KEPT = 1 / 5;

const others = () => profiles().filter(({ slot }) => slot !== mine().slot);

/** @returns {Choice[]} */
const computers = () => [
  { value: "adapts", label: t("Adapts to me"), picture: iconFace("adapt") },
  ...page.casts.trap.map((label, index) => ({
    value: `${index + 1}`,
    label,
    picture: figure(computerLook("trap", index + 1)),
    detail: `${t("Level {level}", { level: index + 1 })}. ${greeting(index + 1)}`,
  })),
];

/** With no server, a friend is invited by link.
 * @param {boolean} isOnDevice @returns {Choice[]} */
const peopleFor = (isOnDevice) => [
  ...others().map((profile) => ({
    value: `@${profile.slot}`,
    label: nameOf(profile),
    picture: profileFace(profile),
  })),
  { value: "guest", label: t("Share this screen"), picture: iconFace("people") },
  {
    value: isOnDevice ? "far" : "link",
    label: t("Invite a friend"),
    picture: iconFace(isOnDevice ? "send" : "link"),
  },
  ...(isOnDevice
    ? []
    : [
        {
          value: "far",
          label: t("Play by link"),
          picture: iconFace("send"),
          detail: t("For someone far away: you send each move as a link."),
        },
      ]),
  ...(isOnDevice && knownServer()
    ? [{ value: "link", label: t("On our server"), picture: iconFace("link") }]
    : []),
];

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  const chosen = { rival: chosenLevel(), giver: "nobody", gift: "1" };
  const people = () => peopleFor(Boolean(transport.isOnDevice));
  const isComputer = () => computers().some(({ value }) => value === chosen.rival);

  /** @param {string} id @param {keyof typeof chosen} name @param {Choice[]} choices */
  function offer(id, name, choices) {
    const onChoose = (/** @type {string} */ value) => {
      chosen[name] = value;
      if (name === "rival" && isComputer()) setSetting("setting.trap-level", value);
      show();
    };
    render(byId(id), ...pictureChoices(name, choices, chosen[name], onChoose));
  }

  function showOdds() {
    const rival = [...computers(), ...people()].find(({ value }) => value === chosen.rival) ?? computers()[0];
    const isNamed = /^[@\d]/.test(rival.value);
    offer("givers", "giver", [
      { value: "nobody", label: t("Nobody"), picture: iconFace("scales") },
      { value: "me", label: nameOf(), picture: profileFace() },
      { value: "rival", label: isNamed ? rival.label : t("The other player"), picture: rival.picture },
    ]);
    /** @type {Choice[]} */
    const gifts = Array.from({ length: mostGiven(chosenRules()) }, (_, index) => ({
      value: `${index + 1}`,
      label: counted("{count} ball", "{count} balls", index + 1),
      picture: beadPicture("o".repeat(index + 1)),
    }));
    // Less time would hardly weaken a computer, and a game by link has no clock.
    if (chosen.rival !== "far" && (chosen.giver === "me" || !isComputer()))
      gifts.push({ value: "time", label: t("Time"), picture: picture("hourglass") });
    if (!gifts.some(({ value }) => value === chosen.gift)) chosen.gift = "1";
    byId("gifts").hidden = chosen.giver === "nobody";
    offer("gifts", "gift", gifts);
  }

  function show() {
    offer("computers", "rival", computers());
    offer("people", "rival", people());
    showGoals(byId("goals"), chosenGoal(), (id) => {
      chooseGoal(id);
      show();
    });
    showOdds();
  }

  /** @param {number} side The player's own. */
  function options(side) {
    const usual = chosenOptions();
    if (chosen.giver === "nobody") return usual;
    const seat = chosen.giver === "me" ? side : 1 - side;
    const balls = Number(chosen.gift);
    if (balls) return { ...usual, winning_lead: leadWithOdds(usual, balls), odds: { seat, balls } };
    const clock = usual.clock ?? USUAL_CLOCK;
    return { ...usual, clock, odds: { seat, seconds: clock.seconds * TIME_KEPT } };
  }

  function begin() {
    const side = chosenSide();
    if (isComputer()) return playComputer(transport, side, options(side), chosen.rival);
    if (chosen.rival === "far") return playByLink(transport, side, { ...options(side), clock: null });
    const other = others().find(({ slot }) => `@${slot}` === chosen.rival);
    const beside = chosen.rival === "link" ? [] : [other ? asPerson(other) : { name: t("Guest") }];
    const request = { game: "trap", seats: ["human", "human"], options: options(side) };
    return openTable(transport, request, [{ ...asPerson(), seat: side }, ...beside]);
  }

  for (const [index, place] of byId("trap-side").querySelectorAll("[data-sample]").entries())
    render(place, beadPicture(["o", "x", "ox"][index]));
  show();
  showMe();
  showUnusual(typed("options", HTMLDetailsElement));
  onClicks({ start: begin });
  onEachVisit(() => showMyTables(transport, "trap"));
}
