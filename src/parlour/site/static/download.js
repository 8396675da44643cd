// Fetching the runtime's parts. Each is verified and cached as it arrives, so a broken download resumes.

/** @import { Part } from "./types.js" */

/** @param {BufferSource} content */
async function sha256Of(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Over plain HTTP there is no such check, but gzip still has its own. @param {Blob} content @param {Part} part */
async function isIntact(content, { size, sha256 }) {
  if (content.size !== size || !crypto.subtle) return content.size === size;
  return (await sha256Of(await content.arrayBuffer())) === sha256;
}

/** @param {string} address @param {Part} part @param {(bytes: number) => void} onBytes */
async function download(address, part, onBytes) {
  const response = await fetch(address, { cache: "no-cache" });
  const reader = response.body?.getReader();
  const chunks = [];
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    chunks.push(chunk.value);
    onBytes(chunk.value.length);
  }
  const content = new Blob(chunks);
  if (!(await isIntact(content, part))) throw new Error(`${part.name} did not arrive whole`);
  return content;
}

/** @param {Response} response */
const unpacked = (response) =>
  new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** By name, unpacked. @param {string} root @param {Part[]} parts @param {Promise<void>} mayDownload
 * @param {(share: number) => void} onProgress */
export async function loadParts(root, parts, mayDownload, onProgress) {
  // The service worker looks in the same place.
  const cache = await Promise.resolve()
    .then(() => caches.open(`parlour ${root}`))
    .catch(() => null);
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;

  /** @param {Part} part @returns {Promise<[string, ArrayBuffer]>} */
  async function load(part) {
    const address = root + part.path;
    const kept = await cache
      ?.match(address)
      .then((response) => response && unpacked(response))
      .catch(() => cache.delete(address).then(() => undefined));
    if (kept) {
      arrived += part.size;
      return [part.name, kept];
    }
    await mayDownload;
    const content = await download(address, part, (bytes) => {
      arrived += bytes;
      onProgress(arrived / total);
    });
    await cache?.put(address, new Response(content)).catch(() => {});
    return [part.name, await unpacked(new Response(content))];
  }

  const loading = parts.map(load);
  await Promise.allSettled(loading);
  return Object.fromEntries(await Promise.all(loading));
}

/** @param {string} root */
export const isHostReachable = (root) =>
  fetch(`${root}manifest.json`, { cache: "no-store", signal: AbortSignal.timeout(8000) }).then(
    (response) => response.ok,
    () => false,
  );
