// A region's ground, road and scenery. Stars bring its scenes to life, and make flowers grow by their steps.
import { setVariables } from "../page/dom.js";
import { icon, sprite } from "../page/icons.js";
import { html, svg } from "../page/render.js";
import { ROAD_ENTRY, ROAD_START } from "./layout.js";

/** @import { Layout, Spot } from "./layout.js" */
/** `motions` says how each of its four scenes moves, once alive. @typedef {{id: string, name: string, motions: string[]}} Region */
/** @typedef {{region: Region, sheet: string, layout: Layout, isMirrored: boolean, isFirst: boolean}} Land */

/** The stars of a region that wake each of its scenes. */
export const WAKING_STARS = [1, 6, 12, 20];
const TUFTS = 55;
const [DRAWN_SIZE, DRAWN_GROUND] = [200, 186];

/** @param {Land} land @param {Spot} spot @returns {Spot} */
const placed = ({ layout, isMirrored }, [x, y, size]) => [isMirrored ? layout.width - x : x, y, size];

/** @param {Land} land @param {string} part @param {Spot} spot */
function prop({ sheet, region }, part, [x, y, size]) {
  const transform = `translate(${x} ${y}) scale(${size / DRAWN_SIZE}) translate(${-DRAWN_SIZE / 2} ${-DRAWN_GROUND})`;
  return svg("use", { class: part, href: `${sheet}#${region.id}-${part}`, transform });
}

/** Spread evenly, by the golden ratio. @param {Layout} layout */
const tufts = ({ width, height }) =>
  Array.from({ length: TUFTS }, (_, index) => {
    const [x, y] = [((index * 0.618034) % 1) * width, 20 + (index * (height - 60)) / TUFTS];
    return `M${x} ${y}l-3-6m7 6v-8m4 8l3-6`;
  }).join("");

/** All that stands still is one drawing. @param {Land} land @param {{x: number, y: number, stars: number}[]} steps */
export function ground(land, steps) {
  const { width, height, entry, roadWidth, scenes, trees, rocks, patches, blooms } = land.layout;
  const road = `M${entry} ${land.isFirst ? ROAD_START : ROAD_ENTRY}${land.layout.road}`;
  /** @param {string} kind @param {number} share */
  const track = (kind, share) => svg("path", { class: kind, d: road, "stroke-width": roadWidth * share });
  return svg(
    "svg",
    { class: "ground", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    ...patches
      .map((spot) => placed(land, spot))
      .map(([cx, cy, size]) => svg("ellipse", { class: "patch", cx, cy, rx: size, ry: size * 0.62 })),
    svg("path", { class: "tufts", d: tufts(land.layout) }),
    svg(
      "g",
      { transform: land.isMirrored && `matrix(-1 0 0 1 ${width} 0)` },
      track("verge", 1.22),
      track("road", 1),
      track("pebbles", 0.17),
    ),
    ...[...trees]
      .sort((one, other) => one[1] - other[1])
      .map((spot) => prop(land, "tree", placed(land, spot))),
    ...scenes.map((spot, index) => prop(land, `${index + 1}`, placed(land, spot))),
    ...rocks.map((spot) => prop(land, "rock", placed(land, spot))),
    ...steps.flatMap(({ x, y, stars }) =>
      blooms
        .slice(0, stars)
        .map(([across, down, size]) => prop(land, "bloom", [x + across, y + down + size / 2, size])),
    ),
  );
}

/** Over each scene its life, or while it sleeps, the stars that it waits for. @param {Land} land @param {number} stars */
export const life = (land, stars) =>
  land.layout.scenes.map((spot, index) => {
    const [x, y, size] = placed(land, spot);
    const isAlive = stars >= WAKING_STARS[index];
    const scene = html(
      "span",
      { class: "scene", "data-key": `${index} ${isAlive}`, "data-alive": isAlive, "aria-hidden": "true" },
      isAlive
        ? sprite(land.region.motions[index], "200 200", `${land.sheet}#${land.region.id}-${index + 1}-life`)
        : html("span", { class: "star-count" }, icon("star"), `${WAKING_STARS[index]}`),
    );
    setVariables(scene, { x, y: y - (size * DRAWN_GROUND) / DRAWN_SIZE, size, index });
    return scene;
  });

/** The wavy edge over the region before. */
export const border = () =>
  svg(
    "svg",
    { class: "border", viewBox: "0 0 600 40", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { d: "M0 20Q50 0 100 16T200 18T300 14T400 22T500 12T600 20V42H0z" }),
  );
