// Where things lie in a region, in its own units. Every other region is mirrored, so that the road goes on.
import { svg } from "../page/render.js";

/** A place on the ground, and a size. @typedef {[x: number, y: number, size: number]} Spot */
/** The road comes in at x = `entry`. `margins` are the lengths of road before the first step and after the last.
 * @typedef {{name: string, width: number, height: number, entry: number, road: string, roadWidth: number, margins: number[],
 *   scenes: Spot[], trees: Spot[], rocks: Spot[], patches: Spot[], blooms: Spot[], stride: number}} Layout */

/** The first region's road begins here, and any other comes in over the border. */
export const [ROAD_START, ROAD_ENTRY] = [60, -40];

/** @type {Layout} */
const TALL = {
  name: "tall",
  width: 400,
  height: 1400,
  entry: 320,
  road: "V150C320 340 80 350 80 540S320 740 320 930S80 1130 80 1320V1400",
  roadWidth: 40,
  margins: [65, 105],
  scenes: [
    [105, 275, 185],
    [300, 625, 175],
    [105, 1005, 195],
    [300, 1365, 165],
  ],
  trees: [
    [372, 430, 105],
    [22, 790, 110],
    [378, 1175, 110],
    [14, 385, 80],
    [385, 735, 85],
    [20, 1150, 85],
    [392, 300, 90],
    [352, 372, 70],
    [30, 730, 75],
    [395, 1110, 80],
    [8, 880, 70],
  ],
  rocks: [
    [318, 438, 56],
    [70, 825, 54],
    [320, 1188, 56],
    [205, 1385, 46],
  ],
  patches: [
    [110, 240, 150],
    [310, 590, 140],
    [90, 960, 150],
    [310, 1320, 140],
  ],
  blooms: [
    [-46, 2, 30],
    [47, 8, 27],
    [40, -22, 23],
  ],
  stride: 60,
};

/** @type {Layout} */
const WIDE = {
  name: "wide",
  width: 1000,
  height: 790,
  entry: 110,
  road: "V70C110 200 80 260 95 390S190 660 330 640S470 470 510 360S640 160 760 195S900 400 890 540S890 690 890 790",
  roadWidth: 48,
  margins: [50, 115],
  scenes: [
    [305, 400, 250],
    [565, 755, 190],
    [695, 590, 235],
    [915, 165, 165],
  ],
  trees: [
    [500, 165, 125],
    [20, 690, 135],
    [745, 765, 120],
    [-70, 250, 170],
    [-170, 520, 190],
    [-90, 760, 140],
    [1080, 420, 180],
    [1170, 200, 150],
    [1130, 720, 190],
  ],
  rocks: [
    [300, 500, 70],
    [105, 770, 70],
    [700, 95, 64],
    [990, 640, 62],
    [-190, 300, 90],
    [1210, 520, 90],
  ],
  patches: [
    [305, 370, 150],
    [690, 540, 170],
    [30, 720, 160],
    [930, 130, 170],
    [-160, 420, 200],
    [1150, 600, 200],
  ],
  blooms: [
    [-58, 2, 38],
    [60, 10, 34],
    [52, -28, 29],
  ],
  stride: 74,
};

/** @param {number} width In pixels. */
export const layoutFor = (width) => (width < 600 ? TALL : WIDE);

/** A region's road, as points at even distances. Each step is one of them. */
export const POINTS_A_STEP = 4;

/** @param {Layout} layout @param {number} steps @param {boolean} isMirrored */
export function roadPoints({ entry, road, margins: [before, after], width }, steps, isMirrored) {
  const path = svg("path", { d: `M${entry} ${ROAD_START}${road}` });
  const [count, length] = [(steps - 1) * POINTS_A_STEP, path.getTotalLength() - before - after];
  return Array.from({ length: count + 1 }, (_, index) => {
    const { x, y } = path.getPointAtLength(before + (length * index) / count);
    return { x: isMirrored ? width - x : x, y };
  });
}
