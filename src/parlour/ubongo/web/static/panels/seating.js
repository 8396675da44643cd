// Seating a table by tapping faces. Each seat has its own side of the cards.
import { mine } from "../../../../web/static/model/player_data.js";
import { profiles } from "../../../../web/static/model/profiles.js";
import { byId } from "../../../../web/static/page/dom.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { toast } from "../../../../web/static/page/notices.js";
import { html, render } from "../../../../web/static/page/render.js";
import {
  computerLook,
  figure,
  iconFace,
  personLook,
  profileLook,
} from "../../../../web/static/players/faces.js";
import { nameOf } from "../../../../web/static/players/names.js";
import { sideChoices } from "../board/sides.js";
import { sideOf, wantsOwnTiles } from "../settings.js";

/** Whoever `isMany` can be seated more than once.
 * @typedef {{key: string, label: string, face: () => Node, kind: string, isMany?: boolean,
 *   profile?: import("../../../../web/static/model/player_data.js").PlayerData}} Candidate */
/** @typedef {Candidate & {number: number, side: import("../model/progress.js").Side, own: boolean}} Sitter */

const MAX_SEATS = 4;

/** @returns {Candidate[]} */
const candidates = () => [
  ...profiles().map((profile) => ({
    key: `@${profile.slot}`,
    label: nameOf(profile),
    face: () => figure(profileLook(profile)),
    kind: "here",
    profile,
  })),
  { key: "guest", label: t("Guest"), face: () => figure(personLook({})), kind: "here", isMany: true },
  { key: "link", label: t("Invite a friend"), face: () => iconFace("link"), kind: "link", isMany: true },
  ...page.casts.ubongo.map((label, index) => ({
    key: `${index + 1}`,
    label,
    face: () => figure(computerLook("ubongo", index + 1)),
    kind: `computer:${index + 1}`,
  })),
];

export class Seating {
  /** @type {Sitter[]} */ sitters = [];
  #seated = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    for (const each of candidates()) if (each.profile?.slot === mine().slot) this.#seat(each);
    this.#show();
  }

  /** @param {Candidate} candidate */
  #seat(candidate) {
    const own = candidate.profile ? wantsOwnTiles(candidate.profile) : false;
    const side = sideOf(candidate.profile);
    // A house rule is one's own choice: a visitor may be a small child.
    const isImposed = candidate.isMany && ["four", "five"].includes(side);
    this.sitters.push({ ...candidate, number: this.#seated++, side: isImposed ? "simple" : side, own });
  }

  /** @param {() => unknown} change */
  #changing = (change) => () => {
    change();
    this.#show();
    this.onChange();
  };

  /** @param {Sitter} sitter */
  #unseat(sitter) {
    if (sitter.profile?.slot === mine().slot)
      return toast(t("To play as someone else, tap your face at the top."));
    this.sitters = this.sitters.filter((each) => each !== sitter);
  }

  /** @param {Candidate} candidate */
  #faceButton(candidate) {
    const sitter = this.sitters.find(({ key }) => key === candidate.key);
    const onclick = this.#changing(() => {
      if (sitter && !candidate.isMany) this.#unseat(sitter);
      else if (this.sitters.length < MAX_SEATS) this.#seat(candidate);
      else toast(t("The table is full."));
    });
    const attributes = {
      class: "pick",
      "data-key": candidate.key,
      "aria-pressed": `${Boolean(sitter)}`,
      onclick,
    };
    return html("button", attributes, candidate.face(), html("bdi", {}, candidate.label));
  }

  /** @param {Sitter} sitter */
  #row(sitter) {
    const name = { name: sitter.label };
    const sides = sideChoices(`side-${sitter.number}`, sitter.side, (side) =>
      this.#changing(() => {
        sitter.side = side;
        sitter.profile?.setSetting("setting.ubongo-side", side);
      })(),
    );
    const leave = { class: "icon", "data-key": "leave", "aria-label": t("Remove {name}", name) };
    return html(
      "li",
      { "data-key": sitter.number },
      html("span", { class: "pick", "data-key": "who" }, sitter.face(), html("bdi", {}, sitter.label)),
      html(
        "div",
        { class: "picks even", role: "radiogroup", "aria-label": t("Cards for {name}", name) },
        ...sides,
      ),
      sitter.profile?.slot !== mine().slot &&
        html("button", { ...leave, onclick: this.#changing(() => this.#unseat(sitter)) }, icon("close")),
    );
  }

  /** @param {Sitter} sitter */
  #ownTiles(sitter) {
    const onchange = this.#changing(() => {
      sitter.own = !sitter.own;
      sitter.profile?.setSetting("setting.ubongo-own", sitter.own);
    });
    return html(
      "label",
      { class: "tick", "data-key": sitter.number },
      html("input", { type: "checkbox", checked: sitter.own, onchange }),
      t("{name}: only tiles of the card’s colour", { name: sitter.label }),
    );
  }

  #show() {
    const people = this.sitters.filter(({ kind }) => !kind.startsWith("computer"));
    render(byId("candidates"), ...candidates().map((each) => this.#faceButton(each)));
    render(byId("sitters"), ...this.sitters.map((each) => this.#row(each)));
    render(byId("own-tiles"), ...people.map((each) => this.#ownTiles(each)));
  }
}
