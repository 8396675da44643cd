// A player's two belts, with the ratings behind them one tap further.
import { withRetries } from "../../../../web/static/model/retry.js";
import { byId, onEachVisit, setText } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { html, render, svg } from "../../../../web/static/page/render.js";
import { showMe } from "../../../../web/static/panels/player_picker.js";
import { figure, profileLook } from "../../../../web/static/players/faces.js";
import { knownRating, rankOf, updateRating } from "../model/ratings.js";
import { BELT_NAMES, beltOf, beltPicture, firstRankOf, rankName } from "../panels/belts.js";

/** @type {import("../model/ratings.js").Kind[]} */
const KINDS = ["games", "puzzles"];
const [WIDTH, HEIGHT, MARGIN, STEP, MAX_POINTS] = [300, 110, 34, 100, 300];

/** @param {number[]} all */
function graph(all) {
  const stride = Math.ceil(all.length / MAX_POINTS);
  const ratings = all.filter((_, index) => (all.length - 1 - index) % stride === 0);
  const low = Math.floor(Math.min(...ratings) / STEP) * STEP;
  const high = (Math.floor(Math.max(...ratings) / STEP) + 1) * STEP;
  const x = (/** @type {number} */ index) => MARGIN + ((WIDTH - MARGIN - 6) * (index + 1)) / ratings.length;
  const y = (/** @type {number} */ rating) => HEIGHT - 8 - ((HEIGHT - 16) * (rating - low)) / (high - low);
  const label = t("From {first} to {last}", { first: all[0], last: all[all.length - 1] });
  return svg(
    "svg",
    { class: "rating-graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...[low, (low + high) / 2, high].flatMap((rating) => [
      svg("path", { class: "rule", d: `M${MARGIN} ${y(rating)}H${WIDTH}` }),
      svg("text", { x: MARGIN - 4, y: y(rating) + 4 }, `${rating}`),
    ]),
    svg("polyline", { points: ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ") }),
    svg("circle", { r: 4, cx: x(ratings.length - 1), cy: y(ratings[ratings.length - 1]) }),
  );
}

/** @param {import("../model/ratings.js").Kind} kind */
function show(kind) {
  const [rank, { ratings }] = [rankOf(kind), knownRating(kind)];
  render(
    byId(`${kind}-belt`),
    figure(profileLook(), kind === "games" ? "cheer" : "think"),
    beltPicture(rank),
  );
  setText(byId(`${kind}-rank`), rankName(rank));
  const belts = BELT_NAMES.map((title, belt) =>
    html("span", { title, class: belt > beltOf(rank) && "to-come" }, beltPicture(firstRankOf(belt))),
  );
  render(byId(`${kind}-belts`), ...belts);
  const words = t("Rating: {rating}. Results counted: {count}.", {
    rating: `${ratings.at(-1)}`,
    count: ratings.length,
  });
  render(
    byId(`${kind}-numbers`),
    html("p", {}, ratings.length ? words : t("There is no rating yet.")),
    ratings.length > 0 && graph(ratings),
  );
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  const refresh = () => {
    for (const kind of KINDS) {
      show(kind);
      withRetries(() => updateRating(transport, kind), report).then(() => show(kind), report);
    }
  };
  showMe();
  addEventListener("progress", refresh);
  onEachVisit(refresh);
}
