/** JSON that is the same for equal values, whatever the order of their keys. @param {unknown} value */
export const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );

/** FNV-1a, which shows damage and keeps no secret. `crypto.subtle` is missing over plain HTTP.
 * @param {unknown} value */
export function digest(value) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(canonical(value))) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16);
}
