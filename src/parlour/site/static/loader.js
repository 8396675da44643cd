// The web worker that fetches and unpacks the runtime's parts for `worker.js`, which reads no network while it
// runs Python. It ends when it is done, and so gives the decoder's memory back.
import { fetchParts, loadDecoder } from "./download.js";
import { hasWebAssembly } from "./webassembly.js";

/** A line that brings the decoder's 100 kB so soon has room for more beside the first screen. */
const QUICK_MS = 450;

let allowDownload = () => {};
/** On a slow line, the first screen comes first. @type {Promise<void>} */
const mayDownload = new Promise((resolve) => {
  allowDownload = resolve;
});

/** @param {Partial<import("./types.js").Status>} status */
const tell = (status) => postMessage({ status });

/** @param {string} root @param {import("./types.js").Site} site @param {MessagePort} port */
async function supply(root, { python, parts }, port) {
  mayDownload.then(() => port.postMessage({ mayDownload: true }));
  const began = performance.now();
  const fetching = fetchParts(root, parts, mayDownload, tell);
  const decompress = await loadDecoder(root + python, tell);
  if (performance.now() - began < QUICK_MS) allowDownload();
  for (const [index, { name }] of parts.entries()) {
    const content = decompress(await fetching[index]);
    port.postMessage({ part: name, content }, [content.buffer]);
  }
  allowDownload();
  postMessage({ isDone: true });
}

addEventListener("message", ({ data, ports: [port] }) => {
  if (data.mayDownload) allowDownload();
  else if (hasWebAssembly()) supply(data.root, data.site, port).then(() => close(), reportError);
});
