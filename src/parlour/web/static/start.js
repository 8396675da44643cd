import { followFamily, restorePlayers, trackChanges } from "./family/follow.js";
import { currentRoom } from "./model/current_room.js";
import { flushDeletions } from "./model/deletions.js";
import { migrate } from "./model/migration.js";
import { initProfiles } from "./model/profiles.js";
import { listenToOtherTabs, loadStore } from "./model/store.js";
import { withBusyIndicator } from "./page/busy_indicator.js";
import { page } from "./page/i18n.js";
import { restoreMyLanguage } from "./page/language.js";
import { startTopBar } from "./page/top_bar.js";
import { actAsSeatHolder, inheritSeats } from "./players/seats.js";

/** Starts the page's scripts. @param {import("./transport/transport.js").Transport<any>} transport
 * @param {() => Promise<import("./transport/transport.js").Family | undefined>} findFamily */
export async function startPage(transport, findFamily = async () => transport.family) {
  listenToOtherTabs();
  await loadStore();
  const family = await findFamily();
  if (family) trackChanges(family);
  await migrate();
  initProfiles();
  if (family) await restorePlayers();
  if (page.table) {
    inheritSeats(page.table);
    actAsSeatHolder(page.table);
  }
  if (await restoreMyLanguage()) return;
  addEventListener("pageshow", async ({ persisted }) => {
    if (!persisted) return;
    await loadStore();
    dispatchEvent(new Event("revisited"));
  });
  const scripts = /** @type {NodeListOf<HTMLScriptElement>} */ (
    document.querySelectorAll("script[data-page]")
  );
  const modules = await Promise.all([...scripts].map((script) => import(script.src)));
  startTopBar();
  for (const { start } of modules) start(withBusyIndicator(transport));
  dispatchEvent(new Event("started"));
  flushDeletions(transport);
  if (family) followFamily();
  // On the page where codes are typed, the next child may be at the device.
  if (currentRoom() && !page.code && !document.getElementById("enter-code"))
    (await import("./room/follow_room.js")).followRoom(transport);
}
