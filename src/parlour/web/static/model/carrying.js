// A copy's text on its way: out of a file as people save it, and into and out of a link.
import { BadCopy, MOST_BYTES } from "./copies.js";
import { textOf } from "./decoding.js";

/** @param {Blob} file */
export async function textInFile(file) {
  if (file.size > MOST_BYTES) throw new BadCopy("huge");
  return textOf(file);
}

/** @param {string} text */
export async function forLink(text) {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  const letters = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} code */
export async function textInLink(code) {
  const parts = [];
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
      each.charCodeAt(0),
    );
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let size = 0; size <= MOST_BYTES; ) {
      const { done, value } = await reader.read();
      if (done) break;
      size += value.length;
      parts.push(value);
    }
  } catch {
    throw new BadCopy("broken");
  }
  return textInFile(new Blob(parts));
}
