// Starts a page that a server serves.
import { once } from "./page/once.js";
import { router } from "./page/place.js";
import { startPage } from "./start.js";
import { checkAccess, httpTransport, isServing } from "./transport/http.js";

router.isReachable = isServing;
for (const form of document.forms) {
  if (form.dataset.service)
    form.addEventListener(
      "submit",
      once(() => checkAccess().then(() => form.submit())),
    );
}
await startPage(httpTransport);
