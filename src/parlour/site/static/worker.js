// The web worker that stands in for a server. It starts once, and outlives every change of screen.
import { LogDatabase } from "./log_database.js";
import { addPart, startPython } from "./python.js";
import { hasWebAssembly } from "./webassembly.js";

/** @import { Reply, Site, Status, Trouble } from "./types.js" */

const NEED_THE_REST = ["ask", "code"];
/** A table that is waiting opens first. */
const REST_DELAY_MS = 2000;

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
/** The parts that the loader has sent, and Python has not yet taken. @type {Map<string, Uint8Array<ArrayBuffer>>} */
const parts = new Map();
let onPart = () => {};
let allowDownload = () => {};
/** The loader says when. @type {Promise<void>} */
const mayDownload = new Promise((resolve) => {
  allowDownload = resolve;
});
/** All that no table needs: the services, and what they import. @type {Promise<void>} */
let rest;

/** The requests that wait for it, and have not been cancelled. @type {Set<number>} */
const awaitingRest = new Set();

/** @param {string} name */
async function takePart(name) {
  for (;;) {
    const content = parts.get(name);
    if (content) {
      parts.delete(name);
      return content;
    }
    await new Promise((resolve) => {
      onPart = () => resolve(null);
    });
  }
}

/** @param {number} number @param {Reply["kind"]} kind @param {any} content */
function fromPython(number, kind, content) {
  if (kind === "trouble") return postStatus({ trouble: content });
  if (kind === "answer") viewCachers.get(number)?.(content);
  viewCachers.delete(number);
  if (kind !== "file") return reply(number, { kind, content });
  const [bytes, type, name] = content.toJs();
  reply(number, { kind, name, content: new Blob([bytes], { type }) });
}

/** @param {string} root @param {Site} site */
async function startDispatcher(root, site) {
  if (!hasWebAssembly()) {
    trouble = "no WebAssembly";
    throw new Error(trouble);
  }
  await mayDownload;
  python = await startPython(root + site.python, takePart, postStatus);
  addPart(python, await takePart("packages"));
  python.runPython("from pydantic import BaseModel");
  addPart(python, await takePart("parlour"));
  python.runPython("import parlour.site.device.preload");
  // A game begins only once its computer can answer.
  addPart(python, await takePart("engines"));
  return python.pyimport("parlour.site.device.dispatcher").Dispatcher(database, fromPython);
}

function addRest() {
  rest ??= takePart("rest").then((part) => addPart(python, part));
  return rest;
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
  if (open && NEED_THE_REST.includes(request?.do)) {
    awaitingRest.add(number);
    await addRest();
    if (!awaitingRest.delete(number)) return;
  }
  awaitingRest.delete(number);
  if (request) open?.receive(number, JSON.stringify(request));
  else open?.cancel(number);
}

addEventListener("message", ({ data, ports: [loader] }) => {
  if (!data.site) return forward(data.number, data.request);
  loader.onmessage = ({ data: { part, content } }) => {
    if (part) parts.set(part, content);
    else allowDownload();
    onPart();
  };
  version = data.site.version;
  dispatcher = startDispatcher(data.root, data.site).catch((error) => {
    console.warn(error);
    if (python) return new Promise(() => postMessage({ hasCrashed: true }));
    postStatus({ trouble, progress: null });
    throw error;
  });
  dispatcher.then(
    () => {
      postStatus({ isReady: true });
      setTimeout(addRest, REST_DELAY_MS);
    },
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
