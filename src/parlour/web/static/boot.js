// Starts a page that a server serves.
import { startPage } from "./start.js";
import { httpTransport } from "./transport/http.js";

await startPage(httpTransport);
