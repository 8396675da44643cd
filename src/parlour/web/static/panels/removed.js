// Removing a player, bringing one back, and deleting one for good.
import { wasCopied } from "../model/copies.js";
import { flushDeletions, queueAllDeletions } from "../model/deletions.js";
import { device, mine } from "../model/player_data.js";
import { destroy, enrol, isBlank, profiles, remove, removedProfiles } from "../model/profiles.js";
import { canReach, everyTable, placesOf } from "../model/tables.js";
import { byId, onEachVisit } from "../page/dom.js";
import { onClicks } from "../page/forms.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { profileFace } from "../players/faces.js";
import { nameOf } from "../players/names.js";
import { handOverTo } from "./player_picker.js";

/** @import { PlayerData } from "../model/player_data.js" */
/** @typedef {Pick<import("../transport/transport.js").Transport, "leaveTable">} Transport */

/** @param {PlayerData} profile */
function bringBack(profile) {
  const stopgap = profiles().length === 1 && isBlank(mine()) && mine();
  enrol(profile);
  if (stopgap) destroy(stopgap);
  return handOverTo(profile);
}

/** @param {Transport} transport @param {PlayerData} profile */
async function deleteForGood(transport, profile) {
  const name = { name: nameOf(profile) };
  if (!confirm(t("Delete {name} for good, with their games? This cannot be undone.", name))) return;
  const tables = [...everyTable(profile)].filter(([, table]) => table.tokens.length && !table.link);
  const sparesServer =
    wasCopied(profile) &&
    canReach("server") &&
    tables.some(([, table]) => placesOf(table).includes("server")) &&
    !confirm(t("A copy of {name} may still be in use. Delete their games on the server too?", name));
  queueAllDeletions(profile, (where) => where !== "server" || !sparesServer);
  if (device.draft("arrival")?.slot === profile.slot) device.saveDraft("arrival", undefined);
  destroy(profile);
  showRemoved(transport);
  render(byId("player-news"));
  await flushDeletions(transport);
}

/** @param {Transport} transport */
function showRemoved(transport) {
  const rows = removedProfiles().map((profile) =>
    html(
      "li",
      { class: "row", "data-key": profile.slot },
      profileFace(profile),
      html("bdi", {}, nameOf(profile)),
      html(
        "button",
        { "data-key": "back", class: "primary", onclick: once(() => bringBack(profile)) },
        icon("undo"),
        t("Bring back"),
      ),
      html(
        "button",
        { "data-key": "delete", onclick: once(() => deleteForGood(transport, profile)) },
        t("Delete for good"),
      ),
    ),
  );
  byId("removed").hidden = !rows.length;
  render(byId("removed-players"), ...rows);
}

/** @param {Transport} transport */
export function offerRemoving(transport) {
  onClicks({
    "remove-player"() {
      const { slot } = mine();
      remove(mine());
      history.scrollRestoration = "manual";
      device.saveDraft("removal", slot);
      navigate.replaceState(null, "");
      return handOverTo(mine());
    },
  });
  onEachVisit(() => showRemoved(transport));
  const justRemoved = removedProfiles().find(({ slot }) => slot === device.draft("removal"));
  device.saveDraft("removal", undefined);
  if (!justRemoved) return;
  const undo = html(
    "button",
    { id: "undo-removal", onclick: once(() => bringBack(justRemoved)) },
    icon("undo"),
    t("Undo"),
  );
  const words = t("{name} is removed, and nothing of theirs is lost.", { name: nameOf(justRemoved) });
  render(byId("player-news"), html("span", { "data-read": true }, words), undo);
  undo.focus();
}
