// Joining a room. A tablet may go round, so nobody is taken for its last member without saying so.
import { enterRoom } from "../model/current_room.js";
import { randomId } from "../model/ids.js";
import { getSetting, mine } from "../model/player_data.js";
import { ANIMALS, animalOf, enrol, freshProfile, isBlank, profiles } from "../model/profiles.js";
import { Refusal } from "../model/refusal.js";
import { withRetries } from "../model/retry.js";
import { dropName, keptRoom, saveToken, tokenFor } from "../model/rooms.js";
import { isLostOnLeaving } from "../model/store.js";
import { whileBusy } from "../page/busy_indicator.js";
import { byId, setText, typed } from "../page/dom.js";
import { valueIn } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { navigate } from "../page/navigation.js";
import { report } from "../page/notices.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { faceButtons, handOverTo, offerMyAnimal } from "../panels/player_picker.js";
import { profileFace } from "../players/faces.js";
import { cleanName, nameOf } from "../players/names.js";
import { outfitToSend } from "../players/outfit.js";
import { followDoor } from "./door.js";

/** @import { PlayerData } from "../model/player_data.js" */
/** @import { Rooms } from "../transport/transport.js" */
/** @typedef {{profile?: PlayerData, token: string, name: string, isOver: boolean} & Pupil} Known */
/** @typedef {{name: string, member?: number, animal?: string | null}} Pupil */

/** Null for a token that is no member's. @param {Rooms} rooms @param {string} token */
async function memberWith(rooms, token) {
  try {
    const { members, you, status } = await withRetries(() => rooms.view(page.code, token), report);
    return { name: "", ...members.find(({ member }) => member === you), isOver: status === "over" };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The members on this device. One whom only a class's cookie knows has no player. @param {Rooms} rooms @returns {Promise<Known[]>} */
async function membersHere(rooms) {
  const found = profiles().map(async (profile) => {
    const token = tokenFor(page.code, profile.slot);
    const member = token && (await memberWith(rooms, token));
    if (token && !member) dropName(page.code, profile.slot, token);
    return member ? [{ profile, token, ...member }] : [];
  });
  const [known, kept] = [
    (await Promise.all(found)).flat(),
    page.isClass ? await withRetries(() => rooms.kept(), report) : [],
  ];
  const more = kept
    .filter(
      ({ code, token, name }) => code === page.code && name && !known.some((each) => each.token === token),
    )
    .map(async ({ token }) => {
      const member = await memberWith(rooms, token);
      return member ? [{ token, ...member }] : [];
    });
  return [...known, ...(await Promise.all(more)).flat()];
}

/** A player's number in this class, by which a new browser or address finds them with no name. */
const numberKey = () => `setting.class-${page.code.toLowerCase()}`;

function spareAnimal() {
  const taken = profiles().map(animalOf);
  return ANIMALS.find((each) => !taken.includes(each)) ?? ANIMALS[0];
}

/** @param {Pupil} pupil */
function newPlayer({ name, animal }) {
  const profile = freshProfile();
  profile.setSetting("face", animal ?? spareAnimal());
  if (!page.isClass) profile.setSetting("name", name);
  enrol(profile);
  return profile;
}

/** A player is one member at most. Undefined if it takes a new one. @param {Pupil} pupil @param {Known[]} known
 * @param {boolean} mayBeMine Whether the present player may go by that name. */
function playerFor({ name, member }, known, mayBeMine) {
  if (isLostOnLeaving()) return mine();
  const free = profiles().filter(({ slot }) => !known.some(({ profile }) => profile?.slot === slot));
  const named = free.filter(
    (each) =>
      each.getSetting(numberKey(), "") === `${member}` || nameOf(each).toLowerCase() === name.toLowerCase(),
  );
  const me = (named.length ? named : mayBeMine ? free : []).find(({ slot }) => slot === mine().slot);
  return me ?? named.at(0);
}

/** @param {Rooms} rooms @param {(token: string) => void} enter As the present player. */
export async function showJoinForm(rooms, enter) {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  const isNewcomer = isBlank(mine());
  navigate.replaceState(null, "");

  /** @param {PlayerData | undefined} found @param {Pupil} pupil @param {string} token */
  async function comeIn(found, pupil, token) {
    const profile = found ?? newPlayer(pupil);
    if (page.isClass) profile.setSetting(numberKey(), `${pupil.member}`);
    if (page.isClass && pupil.animal && !profile.getSetting("face", ""))
      profile.setSetting("face", pupil.animal);
    saveToken(page.code, profile.slot, token);
    if (profile.slot === mine().slot) return enter(token);
    enterRoom(page.code, token, profile.slot);
    await handOverTo(profile);
  }

  /** An idempotency key: a retry after a lost answer makes no second member.
   * @param {(key: string) => Promise<import("../types.js").Admitted>} ask */
  async function admitted(ask) {
    const key = randomId();
    return (await withRetries(() => ask(key), report)).token;
  }

  /** @param {string} typedTicket */
  async function comeBack(typedTicket) {
    const before = await membersHere(rooms);
    const token = await admitted((key) => rooms.comeBack(page.code, { ticket: typedTicket, key }));
    const pupil = (await memberWith(rooms, token)) ?? { name: "" };
    const own = before.find((each) => each.name === pupil.name)?.profile;
    await comeIn(own ?? playerFor(pupil, before, isNewcomer), pupil, token);
  }

  const field = typed("join-name", HTMLInputElement);
  async function join() {
    const [name, known] = [cleanName(field.value) || nameOf(), await membersHere(rooms)];
    const profile = playerFor({ name }, known, true);
    const animal = profile ? animalOf(profile) : spareAnimal();
    const outfit = profile ? outfitToSend(profile) : undefined;
    const token = await admitted((key) => rooms.join(page.code, { name, key, animal, outfit }));
    await comeIn(profile, { name }, token);
  }

  /** A tablet that goes round a class gets a player for each pupil. @param {import("../types.js").Listed} pupil
   * @param {(typeof ANIMALS)[number]} animal */
  async function claim({ member, name }, animal) {
    const profile = playerFor({ name, member }, await membersHere(rooms), !keptRoom(page.code, mine().slot));
    const outfit = profile ? outfitToSend(profile) : undefined;
    const token = await admitted((key) => rooms.claim(page.code, { member, key, animal, outfit }));
    await comeIn(profile, { name, member, animal }, token);
  }

  byId("join").addEventListener("submit", once(join));
  byId("come-back").addEventListener(
    "submit",
    once(() => comeBack(valueIn("ticket"))),
  );
  if (ticket) {
    try {
      return await whileBusy(comeBack(ticket));
    } catch (error) {
      report(error);
    }
  }

  const known = await whileBusy(membersHere(rooms));
  const me = known.find(({ profile }) => profile?.slot === mine().slot);
  if (me?.isOver && !page.isClass) return enter(me.token);
  const buttons = known.map(({ profile, token, ...pupil }) =>
    html(
      "button",
      {
        class: "primary big",
        "data-key": pupil.name,
        onclick: once(() => comeIn(profile ?? playerFor(pupil, known, isNewcomer), pupil, token)),
      },
      profile && profileFace(profile),
      html("span", { "data-read": true }, t("I am {name}", { name: pupil.name })),
    ),
  );
  render(byId("known-here"), ...buttons);
  byId("joining").hidden = false;
  byId("to-host").hidden = page.isClass || !tokenFor(page.code, "host");
  byId("join").hidden = page.isClass;
  if (page.isClass)
    return followDoor(
      rooms,
      known.map(({ name }) => name),
      claim,
    );
  if (me) setText(byId("name-question"), t("Someone else? What is your first name?"));
  else field.value = getSetting("name", "");
  if (!me) offerMyAnimal();
  field.required = Boolean(me);
  byId("join-room").classList.toggle("primary", !me);
  const others = profiles().filter(({ slot }) => !known.some(({ profile }) => profile?.slot === slot));
  if (profiles().length > 1) render(byId("join-as"), ...faceButtons(others));
  if (!known.length) field.focus();
}
