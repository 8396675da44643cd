// The worker that stands in for a server. It starts once, and outlives every change of screen.
import { pause } from "../../web/static/model/time.js";
import { loadParts } from "./download.js";
import { Shelf } from "./log_database.js";
import { startPython } from "./python.js";
import { hasWebAssembly } from "./webassembly.js";

/** @import { Reply, Site, Status, Trouble } from "./types.js" */

const RETRY_MS = 3000;

/** @param {Partial<Status>} status */
const tell = (status) => postMessage({ status });
/** @param {number} number @param {Reply} reply */
const reply = (number, reply) => postMessage({ number, reply });

const otherTabs = new BroadcastChannel("parlour tables");
const shelf = new Shelf({
  onForgetting: () => tell({ isForgetful: true }),
  onChange: (id) => otherTabs.postMessage(id),
  onWrite(hasFailed) {
    if (hasFailed !== isUnsaved) tell({ trouble: hasFailed ? "saving" : null });
    isUnsaved = hasFailed;
  },
});
/** By request, what to do with Python's answer. @type {Map<number, (view: string) => void>} */
const viewKeepers = new Map();
/** @type {Promise<any>} */
let desk;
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
  if (kind === "trouble") return tell({ trouble: content });
  if (kind === "answer") viewKeepers.get(number)?.(content);
  viewKeepers.delete(number);
  if (kind !== "file") return reply(number, { kind, content });
  const [bytes, type, name] = content.toJs();
  reply(number, { kind, name, content: new Blob([bytes], { type }) });
}

/** It tries for as long as it takes. @param {string} root @param {Site} site */
async function allParts(root, site) {
  let percent = -1;
  for (;;) {
    try {
      return await loadParts(root, site.parts, firstScreen, (progress) => {
        if (Math.floor(100 * progress) !== percent) tell({ progress, trouble: null });
        percent = Math.floor(100 * progress);
      });
    } catch {
      tell({ trouble: "download" });
      await pause(RETRY_MS);
    }
  }
}

/** @param {string} root @param {Site} site */
async function openDesk(root, site) {
  if (!hasWebAssembly()) {
    trouble = "no WebAssembly";
    throw new Error(trouble);
  }
  const parts = await allParts(root, site);
  tell({ progress: null, trouble: null });
  python = await startPython(root + site.python, parts);
  python.runPython("import parlour.site.device.preload");
  return python.pyimport("parlour.site.device.dispatcher").Dispatcher(shelf, fromPython);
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
const ON_THE_SHELF = {
  "read logs": ({ tables }) => shelf.logs(tables),
  "find logs": ({ tables }) => shelf.having(tables),
  "add logs": ({ logs }) => shelf.add(logs),
};

/** A kept view needs no Python. Returns whether there was one. @param {number} number @param {string} table */
async function answerWithKeptView(number, table) {
  const row = await shelf.row(table);
  const stamp = `${version} ${row?.version}`;
  const view = row ? await shelf.view(table, stamp) : "null";
  if (view) reply(number, { kind: "answer", content: view });
  else viewKeepers.set(number, (text) => shelf.keepView(table, stamp, text));
  return Boolean(view);
}

/** @param {number} number @param {any} request Null cancels it. */
async function pass(number, request) {
  if (request?.do in ON_THE_SHELF) {
    return ON_THE_SHELF[request.do](request).then(
      (answer) => reply(number, { kind: "answer", content: JSON.stringify(answer) }),
      () => reply(number, { kind: "trouble", content: "reading" }),
    );
  }
  if (request?.do === "view" && (await answerWithKeptView(number, request.table).catch(() => false))) return;
  const open = await desk.catch(() => reply(number, { kind: "trouble", content: trouble }));
  if (request) open?.receive(number, JSON.stringify(request));
  else open?.cancel(number);
}

addEventListener("message", ({ data }) => {
  if (data.mayDownload) return allowDownload();
  if (!data.site) return pass(data.number, data.request);
  version = data.site.version;
  desk = openDesk(data.root, data.site).catch((fault) => {
    console.warn(fault);
    if (python) return new Promise(() => postMessage({ hasCrashed: true }));
    tell({ trouble, progress: null });
    throw fault;
  });
  desk.then(
    () => tell({ isReady: true }),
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

otherTabs.onmessage = ({ data: table }) => pass(--lastOwnNumber, { do: "catch up", table, language: "en" });
