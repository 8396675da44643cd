// Starts the page's scripts, and gives them their transport. It is the only module that chooses one.
import { startShell } from "./page/shell.js";
import { httpTransport } from "./transport/http.js";

const scripts = /** @type {NodeListOf<HTMLScriptElement>} */ (document.querySelectorAll("script[data-page]"));
const pages = await Promise.all([...scripts].map((script) => import(script.src)));
startShell();
for (const page of pages) page.start(httpTransport);
