// Reading a player's file, and encoding a copy for a link.
import { BadCopy, looksOurs, MAX_BYTES } from "./copies.js";
import { utf8In } from "./decoding.js";

const MAX_IN_LINK = 4_000_000;
const HEAD_BYTES = 4096;

/** Only a file that starts as ours do is read whole. @param {Blob} file */
export async function textInFile(file) {
  // Without its zero bytes, UTF-16 shows its ASCII too, and so gets the message about encodings.
  const head = (await file.slice(0, HEAD_BYTES).text()).replace(/[\0\ufffd]/g, "");
  if (file.size > MAX_IN_LINK && !looksOurs(head)) throw new BadCopy("foreign");
  if (file.size > MAX_BYTES) throw new BadCopy("huge");
  const text = await utf8In(file);
  if (text === null) throw new BadCopy(looksOurs(head) ? "encoding" : "foreign");
  return text;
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
  let size = 0;
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
      each.charCodeAt(0),
    );
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    while (size <= MAX_IN_LINK) {
      const { done, value } = await reader.read();
      if (done) break;
      size += value.length;
      parts.push(value);
    }
  } catch {
    throw new BadCopy("broken");
  }
  if (size > MAX_IN_LINK) throw new BadCopy("huge");
  return textInFile(new Blob(parts));
}
