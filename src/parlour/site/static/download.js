// Fetching the runtime's parts. Each is verified and cached as it arrives, so a broken download resumes.
import { pause } from "../../web/static/model/time.js";

/** @import { Part, Status } from "./types.js" */

const RETRY_MS = 3000;
/** The next part is asked for so long before the end of this one, so that the line does not stand idle. */
const OVERLAP_BYTES = 80_000;

/** @param {BufferSource} content */
async function sha256Of(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Over plain HTTP, browsers offer no hashes. @param {ArrayBuffer} content @param {Part} part */
const isIntact = async (content, { size, sha256 }) =>
  content.byteLength === size && (!crypto.subtle || (await sha256Of(content)) === sha256);

/** @param {string} address @param {Part} part @param {(bytes: number) => void} onArrived */
async function download(address, part, onArrived) {
  const response = await fetch(address, { cache: "no-cache", priority: "low" });
  const reader = response.body?.getReader();
  const chunks = [];
  let arrived = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    chunks.push(chunk.value);
    arrived += chunk.value.length;
    onArrived(arrived);
  }
  const content = await new Blob(chunks).arrayBuffer();
  if (!(await isIntact(content, part))) throw new TypeError(`${part.name} did not arrive whole`);
  return content;
}

/** @param {string} address */
async function fetchWhole(address) {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`${address} did not arrive`);
  return response.arrayBuffer();
}

/** Until it works. Browsers report any failure of the network as a TypeError.
 * @template T @param {(attempt: number) => Promise<T>} work @param {(status: Partial<Status>) => void} tell */
export async function withRetries(work, tell) {
  for (let attempt = 0; ; attempt++) {
    try {
      const result = await work(attempt);
      if (attempt) tell({ trouble: null });
      return result;
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
      tell({ trouble: "download" });
      await pause(RETRY_MS);
    }
  }
}

/** They arrive in turn, so that Python can start on the first while the next is on its way.
 * @param {string} root @param {Part[]} parts @param {Promise<void>} mayDownload
 * @param {(status: Partial<Status>) => void} tell @returns {Promise<ArrayBuffer>[]} */
export function fetchParts(root, parts, mayDownload, tell) {
  // The service worker looks in the same place.
  const opening = Promise.resolve()
    .then(() => caches.open(`parlour ${root}`))
    .catch(() => null);
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  const arrived = parts.map(() => 0);
  let percent = -1;
  const share = () => arrived.reduce((sum, bytes) => sum + bytes) / total;

  /** @param {Part} part @param {number} index @param {Promise<void>} turn @param {() => void} passOn */
  async function load(part, index, turn, passOn) {
    const [address, cache] = [root + part.path, await opening];
    const kept = await cache
      ?.match(address)
      .then((response) => response?.arrayBuffer())
      .catch(() => undefined);
    if (kept && (await isIntact(kept, part))) {
      arrived[index] = part.size;
      turn.then(passOn);
      return kept;
    }
    // Or the service worker would answer with the damaged copy.
    await cache?.delete(address).catch(() => {});
    await turn;
    /** @param {number} bytes */
    const onArrived = (bytes) => {
      arrived[index] = bytes;
      if (part.size - bytes < OVERLAP_BYTES) passOn();
      if (Math.floor(100 * share()) !== percent) tell({ progress: share(), trouble: null });
      percent = Math.floor(100 * share());
    };
    const content = await withRetries(() => download(address, part, onArrived), tell);
    await cache?.put(address, new Response(content)).catch(() => {});
    return content;
  }

  let nextTurn = mayDownload;
  const loading = parts.map((part, index) => {
    const turn = nextTurn;
    let passOn = () => {};
    nextTurn = new Promise((resolve) => {
      passOn = resolve;
    });
    return load(part, index, turn, passOn);
  });
  Promise.all(loading).then(() => tell({ progress: null }));
  return loading;
}

/** A browser remembers an import that failed, by its address. @param {string} address @param {number} attempt */
export const importAgain = (address, attempt) => import(attempt ? `${address}?${attempt}` : address);

/** @param {string} folder That of the runtime's scripts. @param {(status: Partial<Status>) => void} tell
 * @returns {Promise<(part: ArrayBuffer) => Uint8Array<ArrayBuffer>>} */
export const loadDecoder = (folder, tell) =>
  withRetries(async (attempt) => {
    const [brotli, code] = await Promise.all([
      importAgain(`${folder}/brotli.js`, attempt),
      fetchWhole(`${folder}/brotli.wasm`),
    ]);
    await brotli.default({ module_or_path: code });
    return (/** @type {ArrayBuffer} */ part) => brotli.decompress(new Uint8Array(part));
  }, tell);

/** @param {string} root */
export const isHostReachable = (root) =>
  fetch(`${root}manifest.json`, { cache: "no-store", signal: AbortSignal.timeout(8000) }).then(
    (response) => response.ok,
    () => false,
  );
