// A class's list, while its door is open: a pupil taps their name, and then their animal.
import { ANIMALS } from "../model/profiles.js";
import { Refusal } from "../model/refusal.js";
import { pause } from "../model/time.js";
import { byId, setText } from "../page/dom.js";
import { onClicks } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { animalFace, personFace } from "../players/faces.js";
import { animalName } from "../players/names.js";

/** @import { Listed } from "../types.js" */

const LOOK_MS = 1500;

/** @param {import("../transport/transport.js").Rooms} rooms @param {string[]} known Those who need not tap the list.
 * @param {(pupil: Listed, animal: (typeof ANIMALS)[number]) => unknown} claim */
export async function followDoor(rooms, known, claim) {
  /** @type {Listed[]} */
  let names = [];
  /** @type {Listed | null} */
  let chosen = null;
  let trouble = "";

  /** @param {Listed | null} pupil */
  function choose(pupil) {
    chosen = pupil;
    show();
    byId("door-words").focus();
  }

  /** @param {Listed} pupil */
  const nameButton = (pupil) =>
    html(
      "button",
      { "data-key": pupil.member, onclick: () => choose(pupil) },
      pupil.animal && personFace(pupil),
      html("bdi", {}, pupil.name),
    );

  /** @param {Listed} pupil */
  const animalButtons = (pupil) =>
    ANIMALS.map((animal) =>
      html(
        "button",
        {
          class: "pick",
          "data-key": animal,
          "aria-current": animal === pupil.animal && "true",
          onclick: once(() => claim(pupil, animal)),
        },
        animalFace(animal),
        animalName(animal),
      ),
    );

  function show() {
    if (!names.some(({ member }) => member === chosen?.member)) chosen = null;
    const asking = known.length ? t("Someone else? Tap your name.") : t("Tap your name.");
    const words = chosen ? t("Hello, {name}! Tap your animal.", { name: chosen.name }) : asking;
    const missing = trouble || t("Is your name not here? Tell your teacher.");
    setText(byId("door-words"), names.length ? words : known.length ? "" : missing);
    setText(
      byId("door-note"),
      chosen || !(names.length || known.length) ? "" : `${names.length ? "" : t("Someone else?")} ${missing}`,
    );
    render(byId("door-names"), ...(chosen ? [] : names.map(nameButton)));
    render(byId("door-animals"), ...(chosen ? animalButtons(chosen) : []));
    byId("other-name").hidden = !chosen;
  }

  onClicks({ "other-name": () => choose(null) });
  byId("door").hidden = false;
  while (!byId("joining").hidden) {
    try {
      const door = await rooms.door(page.code);
      setText(byId("room-title"), door.title);
      const others = door.names.filter(({ name }) => !known.includes(name));
      [names, trouble] = [others.sort((one, other) => one.name.localeCompare(other.name)), ""];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [names, trouble] = [[], error.message];
    }
    show();
    await pause(LOOK_MS);
  }
}
