// Starts a page that a server serves.

import { navigate, router } from "./page/navigation.js";
import { once } from "./page/once.js";
import { startPage } from "./start.js";
import { checkAccess, httpTransport, isServing } from "./transport/http.js";

// A game by link has the same address here as on a site.
function followLink() {
  const [, game, code] = /^#\/(\w+)\/link\/(.*)/.exec(location.hash) ?? [];
  if (game) location.replace(`/${game}/link#${code}`);
  return Boolean(game);
}

addEventListener("hashchange", followLink);
router.isReachable = isServing;
for (const form of document.forms) {
  if (form.dataset.service)
    form.addEventListener(
      "submit",
      once(() => checkAccess().then(() => form.submit())),
    );
}
for (const button of document.querySelectorAll("[data-lets-phones-in]"))
  button.addEventListener(
    "click",
    once(() => httpTransport.family?.network(true).then(navigate.reload)),
  );
if (!followLink()) await startPage(httpTransport);
