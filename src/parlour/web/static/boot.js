// Starts a page that a server serves.
import { router } from "./page/place.js";
import { startPage } from "./start.js";
import { httpTransport, isServing } from "./transport/http.js";

router.isReachable = isServing;
await startPage(httpTransport);
