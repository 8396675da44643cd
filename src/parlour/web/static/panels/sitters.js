// Who sits down to the real box, in the order in which they are tapped.
import { profileOf } from "../model/box_results.js";
import { mine } from "../model/player_data.js";
import { profiles } from "../model/profiles.js";
import { byId } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { toast } from "../page/notices.js";
import { html, render } from "../page/render.js";
import { face, figure, personLook, profileLook } from "../players/faces.js";
import { nameOf } from "../players/names.js";

/** @import { Sitter } from "../model/box_results.js" */

/** @param {Sitter} sitter */
export function sitterLook(sitter) {
  const profile = profileOf(sitter);
  return profile ? profileLook(profile) : personLook({});
}

/** @param {number} most @param {(seat: number) => string} seatName @param {() => unknown} onChange
 * @param {Sitter[]} last Those of the last game. */
export function offerSitters(most, seatName, onChange, last = [{ slot: mine().slot, name: "" }]) {
  /** A guest is undefined. */
  let slots = last.map((sitter) => profileOf(sitter)?.slot);

  /** @returns {Sitter[]} */
  function sitters() {
    const names = slots
      .map((slot) => profileOf({ slot, name: "" }))
      .map((each) => (each ? nameOf(each) : t("Guest")));
    const isShared = (/** @type {string} */ name) => names.indexOf(name) !== names.lastIndexOf(name);
    return names.map((name, seat) => ({
      slot: slots[seat],
      name: isShared(name)
        ? `${name} ${names.slice(0, seat + 1).filter((each) => each === name).length}`
        : name,
    }));
  }

  /** @param {(string | undefined)[]} next */
  function seat(next) {
    if (next.length > most) return toast(t("The table is full."));
    slots = next;
    show();
    onChange();
  }

  /** @param {Sitter} sitter */
  function candidate(sitter) {
    const { slot, name } = sitter;
    const isSeated = slot !== undefined && slots.includes(slot);
    const onclick = () => seat(isSeated ? slots.filter((each) => each !== slot) : [...slots, slot]);
    const attributes = { class: "pick", "data-key": slot ?? "guest", "aria-pressed": `${isSeated}`, onclick };
    return html("button", attributes, figure(sitterLook(sitter)), html("bdi", {}, name));
  }

  /** @param {Sitter} sitter @param {number} place */
  function seated(sitter, place) {
    const onclick = () => seat(slots.filter((_, each) => each !== place));
    return html(
      "button",
      { "data-key": place, title: t("Remove {name}", { name: sitter.name }), onclick },
      html("small", {}, seatName(place)),
      face(sitterLook(sitter)),
      html("bdi", {}, sitter.name),
      icon("close"),
    );
  }

  function show() {
    const people = profiles().map((profile) => ({ slot: profile.slot, name: nameOf(profile) }));
    render(byId("candidates"), ...[...people, { name: t("Guest") }].map(candidate));
    render(byId("seated"), ...sitters().map(seated));
  }

  show();
  return sitters;
}
