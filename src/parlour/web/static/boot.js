// Starts a page that a server serves.

import { router } from "./page/navigation.js";
import { once } from "./page/once.js";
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
