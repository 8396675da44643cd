// A game's journey: a road of steps through its regions. It suggests the next step, and locks none.
import { mine } from "../model/player_data.js";
import { MAX_STARS } from "../model/results.js";
import { readForTab, writeForTab } from "../model/session_storage.js";
import { byId, onEachVisit, setVariables } from "../page/dom.js";
import { counted, t } from "../page/i18n.js";
import { icon, picture, showStarCount, stars, staticFile } from "../page/icons.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { showMe } from "../panels/player_picker.js";
import { giftPicture, nextGift } from "../treasures/collection.js";
import { showNews } from "../treasures/news.js";
import { layoutFor, POINTS_A_STEP, roadPoints } from "./layout.js";
import { border, ground, life } from "./scenery.js";
import { Walker } from "./walker.js";

/** @import { Collection } from "../treasures/collection.js" */
/** @import { Region } from "./scenery.js" */
/** `begin` gives the address to go to. @typedef {{region: string, kind: "lesson" | "task" | "clock" | "rival",
 *   title: string, picture: Node, badge?: Node, stars: number, begin: () => unknown}} Stop */

const [STROLL_MS, DASH_MS] = [240, 45];

/** @param {{stars: number}[]} stops */
const starsIn = (stops) => stops.reduce((sum, stop) => sum + stop.stars, 0);

/** The next step with no star, or else the next that lacks one, or else the last.
 * @param {Stop[]} stops @param {number} from Who has played ahead goes on from there. */
function suggestedAmong(stops, from) {
  const onward = [...stops.slice(from), ...stops];
  const stop = onward.find((each) => !each.stars) ?? onward.find((each) => each.stars < MAX_STARS);
  return stop ? stops.indexOf(stop) : stops.length - 1;
}

/** @param {Stop} stop @param {boolean} isNext @param {() => unknown} begin */
const stopButton = (stop, isNext, begin) =>
  html(
    "button",
    { class: stop.kind, "aria-current": isNext && "step", onclick: once(begin) },
    html("span", { class: "pad" }, stop.picture, stop.badge),
    html("span", { class: "title", "data-read": isNext }, stop.title),
    stars(stop.stars),
    isNext && html("span", { class: "go", "data-key": "go", title: t("Next") }, icon("play")),
  );

/** In the bar: the stars so far, and how near the next gift is. @param {Collection} treasures @param {number} total */
function showNextGift(treasures, total) {
  const gift = nextGift(treasures, total);
  const last = treasures.gifts.findLast(({ stars }) => stars <= total)?.stars ?? 0;
  const words =
    gift &&
    counted("{count} more star for: {name}", "{count} more stars for: {name}", gift.stars - total, {
      name: gift.name,
    });
  showStarCount(byId("star-count"), total);
  setVariables(byId("to-treasures"), { share: gift ? (total - last) / (gift.stars - last) : 1 });
  byId("to-treasures").title = words ?? "";
  render(
    byId("next-gift"),
    gift ? giftPicture(treasures, gift) : picture("chest"),
    html("span", { class: "unseen" }, words),
  );
}

/** @param {Collection} treasures @param {Region[]} regions @param {() => Stop[]} allStops */
export function showJourney(treasures, regions, allStops) {
  const [map, walker] = [byId("journey"), new Walker()];
  const sheet = staticFile("art/land.svg", treasures.game);
  const memory = `parlour walker ${treasures.game} ${mine().slot}`;
  let width = 0;

  /** @param {Stop} stop @param {number} step */
  async function goTo(stop, step) {
    writeForTab(memory, `${step}`);
    await walker.walkTo(step, DASH_MS);
    return stop.begin();
  }

  /** Returns the step that it suggests. */
  function draw() {
    width = map.clientWidth;
    const [stops, layout] = [allStops(), layoutFor(width)];
    const suggested = suggestedAmong(stops, Number(readForTab(memory)));
    const lands = regions.map((region, index) => {
      const own = stops.filter((stop) => stop.region === region.id);
      const isMirrored = index % 2 === 1;
      return {
        region,
        sheet,
        layout,
        isMirrored,
        isFirst: !index,
        own,
        points: roadPoints(layout, own.length, isMirrored),
      };
    });
    const sections = lands.map((land) => {
      const { region, own, points, isMirrored } = land;
      const places = own.map((stop, index) => ({ ...points[index * POINTS_A_STEP], stars: stop.stars }));
      const items = own.map((stop, index) => {
        const [step, { x, y }] = [stops.indexOf(stop), places[index]];
        const button = stopButton(stop, step === suggested, () => goTo(stop, step));
        const item = html("li", { "data-step": step, "data-right": x > layout.width / 2 }, button);
        setVariables(item, { x, y });
        return item;
      });
      const count = html(
        "span",
        { class: "star-count" },
        icon("star"),
        `${starsIn(own)}/${own.length * MAX_STARS}`,
      );
      return html(
        "section",
        { "data-key": region.id, "data-region": region.id, "data-mirrored": isMirrored },
        border(),
        html(
          "div",
          { class: "land" },
          ground(land, places),
          ...life(land, starsIn(own)),
          html("h2", {}, region.name, count),
          html("ol", {}, ...items),
        ),
      );
    });
    map.dataset.layout = layout.name;
    setVariables(map, { width: layout.width, height: layout.height });
    render(byId("regions"), ...sections);
    showMe();
    showNextGift(treasures, starsIn(stops));

    [walker.road, walker.stops] = [[], []];
    const origin = map.getBoundingClientRect();
    for (const [number, element] of map.querySelectorAll(".land").entries()) {
      const box = element.getBoundingClientRect();
      /** @param {number} x @param {number} y */
      const onMap = (x, y) => ({
        x: box.x - origin.x + (x * box.width) / layout.width,
        y: box.y - origin.y + (y * box.width) / layout.width,
      });
      for (const [index, { x, y }] of lands[number].points.entries()) {
        const beside = onMap(x + layout.stride * (x > layout.width / 2 ? -1 : 1), y + 14);
        if (index % POINTS_A_STEP === 0) walker.stops.push({ index: walker.road.length, beside });
        walker.road.push(onMap(x, y));
      }
    }
    walker.standAt(walker.at);
    return suggested;
  }

  map.append(walker.element);
  addEventListener("resize", () => map.clientWidth === width || draw());
  addEventListener("outfitchange", draw);
  onEachVisit(() => {
    const suggested = draw();
    const cameFrom = Number(readForTab(memory) ?? suggested - 1);
    map.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    walker.standAt(walker.stops[cameFrom] ? cameFrom : suggested);
    walker.walkTo(suggested, STROLL_MS);
    writeForTab(memory, `${suggested}`);
    showNews(treasures, 600);
  });
}
