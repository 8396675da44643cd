// What Ubongo Mini adds to a room's pages.
import { byId } from "../../../../web/static/page/dom.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { html, render, svg } from "../../../../web/static/page/render.js";
import { askButton, fetchOnce, LOOKS, randomSeed } from "../../../../web/static/room/looks.js";
import { areaPicture, markPicture, outline, tilePicture } from "../board/pictures.js";
import { allSides } from "../board/sides.js";
import { difficultyName, lessonName } from "../labels.js";
import { placementFrom } from "../model/covers.js";
import { shapeOf } from "../sets.js";

/** @import { Task, UbongoGlimpse } from "../types.js" */

/** A dot for each tile, filled once it lies on the card. @param {UbongoGlimpse} glimpse */
function picture({ colour, area, tiles, laid }) {
  const dots = Array.from({ length: tiles }, (_, index) => html("i", { class: index < laid && "laid" }));
  return html(
    "span",
    { class: "racing-card", "data-colour": colour },
    area ? areaPicture(area) : colour && markPicture(colour),
    area && html("span", {}, ...dots),
  );
}

/** @param {(questions: string[]) => unknown} ask */
function offerQuestions(ask) {
  const lessons = /** @type {[string, number][]} */ (page.ubongo.lessons).map(([name, count]) =>
    askButton(lessonName(name), () =>
      ask(Array.from({ length: count }, (_, index) => `lesson ${name} ${index}`)),
    ),
  );
  const cards = allSides().map(({ label, picture }, index) =>
    askButton(
      label,
      () => ask([`cover ${index + 2} ${index < 2 ? "mixed" : "easy"} ${randomSeed()}`]),
      picture,
    ),
  );
  render(byId("ubongo-lessons"), ...lessons);
  render(byId("ubongo-cards"), ...cards);
}

/** @param {Task} task @param {string} answer @returns {import("../../../../web/static/room/looks.js").ShownAnswer} */
function shownAnswer({ goal, card, choices, covers }, answer) {
  if (answer === "stuck") return { answer, label: t("I am stuck") };
  if (answer === "never") return { answer, label: t("It never fits") };
  const choice = choices[Number(answer)];
  const tiles =
    choice?.tiles ??
    (goal === "start" ? [{ colour: card.colour, ...placementFrom(answer) }] : covers[Number(answer)]);
  const parts =
    choice && !choice.is_on_card
      ? tiles.map(({ colour, cells }) => tilePicture(colour, cells))
      : [areaPicture(card.area, tiles)];
  return { answer, picture: html("span", { class: choice ? "laid-out" : "laid-out answer" }, ...parts) };
}

/** @param {Task} task @param {import("../../../../web/static/types.js").QuestionView} view */
function onWall(task, { tally, right }) {
  const { card, laid, marked, choices, out } = task;
  const given = new Set([...choices.keys(), ...Object.keys(tally ?? {}), ...(right ?? [])].map(String));
  const area = areaPicture(card.area, laid);
  area.append(svg("path", { class: "dotted", d: outline(marked) }));
  const tiles = card.tiles.length
    ? card.tiles.map((letter) => [card.colour, letter])
    : (out ?? []).map((name) => name.split("-"));
  const wanted = html(
    "span",
    {},
    ...tiles.map(([colour, letter]) => tilePicture(colour, shapeOf(colour, letter))),
  );
  return {
    words: task.task,
    praise: task.praise,
    picture: html("div", { class: "wall-card", "data-colour": card.colour }, wanted, area),
    answers: [...given].map((answer) => shownAnswer(task, answer)),
  };
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  LOOKS.set("ubongo", {
    picture,
    marks: () => "",
    shape: 1.15,
    sides: allSides,
    terms: ({ difficulty }) => [t("House rules"), `${t("Cards")}: ${difficultyName(difficulty)}`],
    seats: [],
    offerQuestions,
    question: async (view) =>
      onWall(await fetchOnce(transport, "ubongo/task", { name: view.questions[0] }), view),
  });
}
