import { attending } from "./model/attending.js";
import { settleIn } from "./model/profiles.js";
import { startShell } from "./page/shell.js";
import { page } from "./page/words.js";
import { withSign } from "./page/working.js";
import { actAsKeeperOf } from "./players/seats.js";

/** Starts the page's scripts. @param {import("./transport/transport.js").Transport<any>} transport */
export async function startPage(transport) {
  settleIn();
  if (page.table) actAsKeeperOf(page.table);
  const scripts = /** @type {NodeListOf<HTMLScriptElement>} */ (
    document.querySelectorAll("script[data-page]")
  );
  const modules = await Promise.all([...scripts].map((script) => import(script.src)));
  startShell();
  for (const { start } of modules) start(withSign(transport));
  dispatchEvent(new Event("started"));
  if (attending() && !page.code) (await import("./room/escort.js")).escort(transport);
}
