// Python's memory once its imports are done. A later visit starts from it, and skips most of the start.
// It is made on the device, since it would double the download. Without it the app only starts more slowly.
import { digest } from "../../web/static/model/digest.js";
import { sha256Of } from "./parts.js";
import { browserTraits } from "./webassembly.js";

/** It must never take the room that games need. */
const LEAST_FREE_BYTES = 300e6;

export class Snapshot {
  /** @param {string} root @param {string} version */
  constructor(root, version) {
    this.cacheName = `parlour snapshot ${root}`;
    this.address = `${root}${version}?${digest(browserTraits())}`;
  }

  /** Undefined unless it is this version's and this browser's, and whole. */
  async read() {
    try {
      const kept = await caches.match(this.address, { cacheName: this.cacheName });
      const memory = await kept?.arrayBuffer();
      return memory && (await sha256Of(memory)) === kept?.headers.get("etag") ? memory : undefined;
    } catch {
      return undefined;
    }
  }

  async drop() {
    await globalThis.caches?.delete(this.cacheName).catch(() => {});
  }

  /** Call it before Python holds anything of this visit. It replaces any other version’s. @param {any} python */
  async keep(python) {
    const memory = python.makeMemorySnapshot();
    await this.drop();
    // Safari 16 tells no estimate, and allows a gigabyte.
    const { quota = 1e9, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < LEAST_FREE_BYTES) return;
    const answer = new Response(memory, { headers: { etag: await sha256Of(memory) } });
    await (await caches.open(this.cacheName)).put(this.address, answer);
  }
}
