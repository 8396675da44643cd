import { svg } from "./render.js";

const QUIET_ZONE = 4;

/** A QR code. @param {string[]} rows Of 0 and 1. @param {string} label */
export function qrPicture(rows, label) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
  );
  const frame = {
    viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
    role: "img",
    "aria-label": label,
  };
  return svg("svg", frame, svg("path", { d: runs.join("") }));
}
