import { attending } from "./model/attending.js";
import { carryOutDeletions } from "./model/deletions.js";
import { migrate } from "./model/migration.js";
import { settleIn } from "./model/profiles.js";
import { hearOtherTabs, loadStore } from "./model/store.js";
import { restoreMyLanguage } from "./page/language.js";
import { startShell } from "./page/shell.js";
import { page } from "./page/words.js";
import { withSign } from "./page/working.js";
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
    (await import("./room/escort.js")).escort(transport);
}
