/** The code in a link, or in a fragment. Mail may have wrapped it, and a sentence may have ended right after it.
 * @param {string} text */
export function codeIn(text) {
  const plain = text
    .replace(/%2f/gi, "/")
    .replace(/%23/g, "#")
    .replace(/\s|%(0a|0d|20)/gi, "");
  return plain.replace(/^.*\/link[/#]|^#/, "").replace(/[\W_].*/, "");
}
