import { attending } from "./model/current_room.js";
import { carryOutDeletions } from "./model/deletions.js";
import { migrate } from "./model/migration.js";
import { settleIn } from "./model/profiles.js";
import { hearOtherTabs, loadStore } from "./model/store.js";
import { withSign } from "./page/busy_indicator.js";
import { page } from "./page/i18n.js";
import { restoreMyLanguage } from "./page/language.js";
import { startShell } from "./page/top_bar.js";
import { actAsKeeperOf, inheritSeats } from "./players/seats.js";

/** Starts the page's scripts. @param {import("./transport/transport.js").Transport<any>} transport */
export async function startPage(transport) {
  hearOtherTabs();
  await loadStore();
  await migrate();
  settleIn();
  if (page.table) {
    inheritSeats(page.table);
    actAsKeeperOf(page.table);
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
  startShell();
  for (const { start } of modules) start(withSign(transport));
  dispatchEvent(new Event("started"));
  carryOutDeletions(transport);
  // On the page where codes are typed, the next child may be at the device.
  if (attending() && !page.code && !document.getElementById("enter-code"))
    (await import("./room/follow_room.js")).escort(transport);
}
