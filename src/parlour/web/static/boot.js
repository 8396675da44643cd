// Starts the page's scripts, and gives them their transport. It is the only module that chooses one.
import { settleIn } from "./model/profiles.js";
import { startShell } from "./page/shell.js";
import { page } from "./page/words.js";
import { withSign } from "./page/working.js";
import { actAsKeeperOf } from "./players/seats.js";
import { httpTransport } from "./transport/http.js";

settleIn();
if (page.table) actAsKeeperOf(page.table);
const scripts = /** @type {NodeListOf<HTMLScriptElement>} */ (document.querySelectorAll("script[data-page]"));
const modules = await Promise.all([...scripts].map((script) => import(script.src)));
startShell();
for (const { start } of modules) start(withSign(httpTransport));
dispatchEvent(new Event("started"));
