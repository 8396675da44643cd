// How the two runs of a challenge compare.
import { seconds, t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { html } from "../../../../web/static/page/render.js";
import { personFace } from "../../../../web/static/players/faces.js";
import { scoreText } from "../labels.js";

/** @import { Challenge, Run } from "../types.js" */

/** @param {Run} run */
export const nameIn = ({ player }) => player.name || t("Your friend");

/** @param {Run} run */
export function scoreOf({ attempts }) {
  const times = attempts.flatMap(({ time }) => time ?? []);
  return scoreText(
    { solved: times.length, time: times.reduce((sum, time) => sum + time, 0) },
    attempts.length,
  );
}

/** @param {Challenge} challenge */
export function verdict({ runs, winners }) {
  return winners.length === 1 ? t("{name} wins!", { name: nameIn(runs[winners[0]]) }) : t("It’s a draw.");
}

/** @param {Challenge} challenge */
export function comparison({ runs, winners }) {
  const heads = runs.map((run, seat) => {
    const hasWon = winners.includes(seat);
    const face = personFace(run.player, hasWon ? "cheer" : "calm");
    const picture = html("span", { class: hasWon ? "crowned" : "uncrowned" }, hasWon && icon("crown"), face);
    return html("th", { scope: "col" }, picture, html("bdi", {}, nameIn(run)));
  });
  const rows = runs[0].attempts.map((_, card) => {
    const times = runs.map(({ attempts }) => attempts[card].time);
    const best = Math.min(...times.map((time) => time ?? Infinity));
    const cells = times.map((time) =>
      html("td", { class: time === best && "quicker" }, time === null ? t("gave up") : seconds(time)),
    );
    return html("tr", {}, html("th", { scope: "row" }, `${card + 1}`), ...cells);
  });
  return html(
    "table",
    { id: "comparison" },
    html(
      "caption",
      {},
      t("Whoever solves more cards wins. In a tie, whoever solved them more quickly does."),
    ),
    html("thead", {}, html("tr", {}, html("th", { scope: "col" }, t("Round")), ...heads)),
    html("tbody", {}, ...rows),
    html("tfoot", {}, html("tr", {}, html("td"), ...runs.map((run) => html("td", {}, scoreOf(run))))),
  );
}
