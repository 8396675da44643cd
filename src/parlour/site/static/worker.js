// The worker that stands in for a server. It starts once, and outlives every change of screen.
import { pause } from "../../web/static/model/time.js";
import { loadParts } from "./parts.js";
import { hasWebAssembly, startPython } from "./python.js";
import { Shelf } from "./shelf.js";
import { Snapshot } from "./snapshot.js";

/** @import { Reply, Site, Status, Trouble } from "./types.js" */

const RETRY_MS = 3000;

/** @param {Partial<Status>} status */
const tell = (status) => postMessage({ status });
/** @param {number} number @param {Reply} reply */
const reply = (number, reply) => postMessage({ number, reply });

const otherTabs = new BroadcastChannel("parlour tables");
const shelf = new Shelf({
  onForgetting: () => tell({ isForgetful: true }),
  onAppend: (id) => otherTabs.postMessage(id),
});
/** By request, what to do with Python's answer. @type {Map<number, (view: string) => void>} */
const viewKeepers = new Map();
/** @type {Promise<any>} */
let desk;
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

/** @param {string} root @param {Site} site @param {Snapshot} snapshot
 * @param {Promise<ArrayBuffer | undefined>} [reading] @returns {Promise<any>} */
async function preloadedPython(root, site, snapshot, reading) {
  const [parts, memory] = await Promise.all([allParts(root, site), reading]);
  tell({ progress: null, trouble: null });
  const starting = startPython(root + site.python, parts, memory);
  if (memory) {
    return starting.catch((fault) => {
      console.warn(fault);
      return preloadedPython(root, site, snapshot);
    });
  }
  const python = await starting;
  python.runPython("import parlour.site.device.preload");
  snapshot.keep(python).catch((fault) => console.warn(fault));
  return python;
}

/** @param {string} root @param {Site} site */
async function openDesk(root, site) {
  if (!hasWebAssembly()) {
    trouble = "no WebAssembly";
    throw new Error(trouble);
  }
  const snapshot = new Snapshot(root, site.version);
  const python = await preloadedPython(root, site, snapshot, snapshot.read());
  return python.pyimport("parlour.site.device.desk").Desk(shelf, fromPython);
}

/** What needs no Python is answered at once. Returns whether it was. @param {number} number @param {any} request */
async function answerAlone(number, request) {
  if (request.do === "export") {
    const content = new Blob([await shelf.exported()], { type: "application/x-ndjson" });
    reply(number, { kind: "file", name: "parlour-games.jsonl", content });
    return true;
  }
  const row = await shelf.row(request.table);
  const stamp = `${version} ${row?.version}`;
  const view = row ? await shelf.view(request.table, stamp) : "null";
  if (view) reply(number, { kind: "answer", content: view });
  else viewKeepers.set(number, (text) => shelf.keepView(request.table, stamp, text));
  return Boolean(view);
}

/** @param {number} number @param {any} request Null cancels it. */
async function pass(number, request) {
  if (["export", "view"].includes(request?.do) && (await answerAlone(number, request).catch(() => false)))
    return;
  const open = await desk.catch(() => reply(number, { kind: "trouble", content: trouble }));
  if (request) open?.receive(number, JSON.stringify(request));
  else open?.cancel(number);
}

addEventListener("message", ({ data }) => {
  if (data.mayDownload) return allowDownload();
  if (!data.site) return pass(data.number, data.request);
  version = data.site.version;
  desk = openDesk(data.root, data.site);
  desk.then(
    () => tell({ isReady: true }),
    (fault) => {
      console.warn(fault);
      tell({ trouble, progress: null });
    },
  );
});

otherTabs.onmessage = ({ data: table }) => pass(--lastOwnNumber, { do: "catch up", table, language: "en" });
