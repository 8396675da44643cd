// The web worker that stands in for a server. It starts once, and outlives every change of screen.
import { pause } from "../../web/static/model/time.js";
import { loadParts } from "./download.js";
import { LogDatabase } from "./log_database.js";
import { startPython } from "./python.js";
import { hasWebAssembly } from "./webassembly.js";

/** @import { Reply, Site, Status, Trouble } from "./types.js" */

const RETRY_MS = 3000;

/** @param {Partial<Status>} status */
const postStatus = (status) => postMessage({ status });
/** @param {number} number @param {Reply} reply */
const reply = (number, reply) => postMessage({ number, reply });

const otherTabs = new BroadcastChannel("parlour tables");
const database = new LogDatabase({
  onInMemoryOnly: () => postStatus({ isInMemoryOnly: true }),
  onChange: (id) => otherTabs.postMessage(id),
  onWrite(hasFailed) {
    if (hasFailed !== isUnsaved) postStatus({ trouble: hasFailed ? "saving" : null });
    isUnsaved = hasFailed;
  },
});
/** By request, what to do with Python's answer. @type {Map<number, (view: string) => void>} */
const viewCachers = new Map();
/** @type {Promise<any>} */
let dispatcher;
/** @type {any} */
let python;
let isUnsaved = false;
let version = "";
/** @type {Trouble} */
let trouble = "start";
let lastOwnNumber = 0;
let allowDownload = () => {};
/** On a slow line, the first screen comes first. @type {Promise<void>} */
const firstScreen = new Promise((resolve) => {
  allowDownload = resolve;
});

/** @param {number} number @param {Reply["kind"]} kind @param {any} content */
function fromPython(number, kind, content) {
  if (kind === "trouble") return postStatus({ trouble: content });
  if (kind === "answer") viewCachers.get(number)?.(content);
  viewCachers.delete(number);
  if (kind !== "file") return reply(number, { kind, content });
  const [bytes, type, name] = content.toJs();
  reply(number, { kind, name, content: new Blob([bytes], { type }) });
}

/** Retries until every part has arrived. @param {string} root @param {Site} site */
async function loadPartsWithRetries(root, site) {
  let percent = -1;
  for (;;) {
    try {
      return await loadParts(root, site.parts, firstScreen, (progress) => {
        if (Math.floor(100 * progress) !== percent) postStatus({ progress, trouble: null });
        percent = Math.floor(100 * progress);
      });
    } catch {
      postStatus({ trouble: "download" });
      await pause(RETRY_MS);
    }
  }
}

/** @param {string} root @param {Site} site */
async function startDispatcher(root, site) {
  if (!hasWebAssembly()) {
    trouble = "no WebAssembly";
    throw new Error(trouble);
  }
  const parts = await loadPartsWithRetries(root, site);
  postStatus({ progress: null, trouble: null });
  python = await startPython(root + site.python, parts);
  python.runPython("import parlour.site.device.preload");
  return python.pyimport("parlour.site.device.dispatcher").Dispatcher(database, fromPython);
}

/** After a fatal error, Pyodide refuses every call. */
function hasCrashed() {
  try {
    python?.runPython("");
    return false;
  } catch {
    return true;
  }
}

/** @type {Record<string, (request: any) => Promise<unknown>>} */
const DATABASE_REQUESTS = {
  "read logs": ({ tables }) => database.logs(tables),
  "find logs": ({ tables }) => database.having(tables),
  "add logs": ({ logs }) => database.add(logs),
};

/** A cached view needs no Python. Returns whether there was one. @param {number} number @param {string} table */
async function answerFromViewCache(number, table) {
  const row = await database.row(table);
  const stamp = `${version} ${row?.version}`;
  const view = row ? await database.view(table, stamp) : "null";
  if (view) reply(number, { kind: "answer", content: view });
  else viewCachers.set(number, (text) => database.cacheView(table, stamp, text));
  return Boolean(view);
}

/** @param {number} number @param {any} request Null cancels it. */
async function forward(number, request) {
  if (request?.do in DATABASE_REQUESTS) {
    return DATABASE_REQUESTS[request.do](request).then(
      (answer) => reply(number, { kind: "answer", content: JSON.stringify(answer) }),
      () => reply(number, { kind: "trouble", content: "reading" }),
    );
  }
  if (request?.do === "view" && (await answerFromViewCache(number, request.table).catch(() => false))) return;
  const open = await dispatcher.catch(() => reply(number, { kind: "trouble", content: trouble }));
  if (request) open?.receive(number, JSON.stringify(request));
  else open?.cancel(number);
}

addEventListener("message", ({ data }) => {
  if (data.mayDownload) return allowDownload();
  if (!data.site) return forward(data.number, data.request);
  version = data.site.version;
  dispatcher = startDispatcher(data.root, data.site).catch((error) => {
    console.warn(error);
    if (python) return new Promise(() => postMessage({ hasCrashed: true }));
    postStatus({ trouble, progress: null });
    throw error;
  });
  dispatcher.then(
    () => postStatus({ isReady: true }),
    () => {},
  );
});

for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => {
    if (!hasCrashed()) return;
    event.preventDefault();
    postMessage({ hasCrashed: true });
  });
}

otherTabs.onmessage = ({ data: table }) =>
  forward(--lastOwnNumber, { do: "catch up", table, language: "en" });
