/** A file's text, or null if it is not UTF-8. UTF-16 with no mark would pass for it, but for its zeros.
 * @param {Blob} file */
export async function utf8In(file) {
  const bytes = await file.arrayBuffer();
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? null : text;
  } catch {
    return null;
  }
}
