// What Trap adds to a room's pages.
import { byId } from "../../../../web/static/page/dom.js";
import { onClicks, valueIn } from "../../../../web/static/page/forms.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { html, render, svg } from "../../../../web/static/page/render.js";
import { askButton, fetchOnce, LOOKS, randomSeed } from "../../../../web/static/room/looks.js";
import { beads, smallBoard } from "../board/pictures.js";
import { lessonName, sideName, written } from "../labels.js";
import { cycled } from "../model/placing.js";
import { ballCount, ballsOf, COLOURS, FILES, fenOf, PASS, turnOf } from "../model/squares.js";
import { terms } from "../panels/status.js";

/** @import { ShownQuestion, TrapGlimpse } from "../types.js" */

/** @param {(questions: string[]) => unknown} ask */
async function offerOwnPosition(ask) {
  const { Board } = await import("../board/board.js");
  const board = new Board(byId("trap-position"), () => {});
  /** @param {ReturnType<typeof ballsOf>} balls */
  const show = (balls) => board.set({ position: { fen: fenOf(balls, "o") } });
  show(new Map());
  board.set({ onSquare: (square) => show(cycled(ballsOf(board.fen), square)) });
  onClicks({ "trap-ask": () => ask([`position ${fenOf(ballsOf(board.fen), valueIn("trap-turn"))}`]) });
}

/** @param {(questions: string[]) => unknown} ask */
function offerQuestions(ask) {
  const lessons = /** @type {[string, number][]} */ (page.trap.lessons).map(([name, count]) =>
    askButton(lessonName(name), () =>
      ask(Array.from({ length: count }, (_, index) => `lesson ${name} ${index}`)),
    ),
  );
  const exercises = [t("Easy"), t("Harder"), t("Hard")].map((label, index) =>
    askButton(label, () => ask([`exercise ${index + 1} ${randomSeed()}`])),
  );
  render(byId("trap-lessons"), ...lessons);
  render(byId("trap-exercises"), ...exercises);
  byId("trap-own").addEventListener("toggle", () => offerOwnPosition(ask), { once: true });
}

/** So that a class can talk about it. @param {SVGElement} board */
function withCoordinates(board) {
  board.setAttribute("viewBox", "-1 -.7 9.7 9.7");
  for (const [index, file] of FILES.entries())
    board.append(
      svg("text", { x: index, y: 8.85 }, file),
      svg("text", { x: -0.73, y: 8.12 - index }, `${index + 1}`),
    );
  return board;
}

/** @param {ShownQuestion} shown @param {import("../../../../web/static/types.js").QuestionView} view */
function onWall({ fen, arrow, task, praise, captures }, { tally, right }) {
  const given = [...new Set([...Object.keys(tally ?? {}), ...(right ?? [])])];
  /** @param {string | undefined} answer A move, or a square. */
  const pictureOf = (answer = PASS) =>
    smallBoard(fen, answer.length === 2 ? { marked: [answer] } : { arrow: answer, marked: captures[answer] });
  return {
    words: praise ? task : `${t("{name} to move", { name: sideName(turnOf(fen)) })}. ${task}`,
    praise,
    picture: withCoordinates(
      right
        ? pictureOf(given.find((each) => right.includes(each)))
        : smallBoard(fen, { arrow: arrow ?? PASS }),
    ),
    answers: given.map((answer) => ({
      answer,
      picture: pictureOf(answer),
      label: answer.length === 2 ? answer : written(answer),
    })),
  };
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  LOOKS.set("trap", {
    picture: (/** @type {TrapGlimpse} */ { fen, last }) => smallBoard(fen, { move: last ?? PASS }),
    marks: (/** @type {TrapGlimpse} */ { fen }, seat) =>
      html("span", { class: "balls-left" }, ...beads(COLOURS[seat]), `${ballCount(fen, seat)}`),
    shape: 0.8,
    sides: () => [],
    terms,
    seats: COLOURS.map((colour, seat) => ({
      name: sideName(seat),
      mark: () => html("span", { class: "balls-left" }, ...beads(colour)),
    })),
    offerQuestions,
    question: async (view) =>
      onWall(await fetchOnce(transport, "trap/question", { name: view.questions[0] }), view),
  });
}
