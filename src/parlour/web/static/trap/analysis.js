import { ask } from "../shared/api.js";
import { byId, fill, html, refill, setText, typed } from "../shared/dom.js";
import { announce, copy, once, report } from "../shared/notices.js";
import { t, tenths } from "../shared/words.js";
import { kept, nameOf } from "../table/seats.js";
import { Board } from "./board.js";
import { editor } from "./editor.js";
import { playComputer } from "./opponent.js";
import { listenForRecords } from "./records.js";
import { clearReview, review } from "./review.js";
import { COLOURS, PASS, START, sideName, spoken, turnOf, written } from "./squares.js";
import { Tree } from "./tree.js";

const board = new Board(byId("board"), follow);
const engine = typed("engine", HTMLInputElement);
let tree = Tree.of(START);
let visit = 0;

/** @param {string} move */
function follow(move) {
  tree.play(move);
  return go(tree.current);
}

function address() {
  const end = tree.end(tree.current);
  const { fen, moves, endless } = tree.line(end);
  const ply = `${tree.path(tree.current).length}`;
  return `#${new URLSearchParams({ fen, moves: moves.join(" "), ply, ...(endless && { endless: "1" }) })}`;
}

/** @param {{score: number, mate: number | null}} line @param {boolean} isSolved */
function verdict({ score, mate }, isSolved) {
  if (mate) return t("{side} wins in {moves}", { side: sideName(Number(mate < 0)), moves: Math.abs(mate) });
  return isSolved ? t("Draw") : `${score < 0 ? "−" : "+"}${tenths(Math.abs(score) / 100)}`;
}

/** @param {number} thisVisit */
async function showLines(thisVisit) {
  // Stepping quickly through a game should not queue a search for every position passed.
  await new Promise((resolve) => setTimeout(resolve, 200));
  if (thisVisit !== visit || !engine.checked) return;
  fill(byId("lines"), html("li", {}, t("The computer is thinking…")));
  /** @type {{solved: boolean, lines: {moves: string[], score: number, mate: number | null}[]}} */
  const { lines, solved } = await ask("/trap/analysis", { ...tree.line(tree.current), lines: 3 });
  if (thisVisit !== visit) return;
  const items = lines.map((line) =>
    html(
      "li",
      {},
      html(
        "button",
        { onclick: () => follow(line.moves[0]) },
        html("b", {}, verdict(line, solved)),
        line.moves.map(written).join(" "),
      ),
    ),
  );
  fill(byId("lines"), ...items);
  if (lines.length && !board.arrows.length) board.point([{ move: lines[0].moves[0], kind: "good" }]);
}

/** @type {import("./review.js").GoTo} */
async function goTo(step, arrows = []) {
  const thisVisit = ++visit;
  tree.current = step;
  const line = tree.line(step);
  /** @type {import("./squares.js").Position} */
  const position = await ask("/trap/position", line);
  if (thisVisit !== visit || board.onEdit) return position.fen;
  const last = line.moves.at(-1) ?? PASS;
  board.show({ ...position, last, movable: [COLOURS[position.turn]] });
  board.point(arrows);
  if (last !== PASS) announce(spoken(sideName(1 - position.turn), last, position.captured));
  const winner = { name: sideName(Number(position.result === "0-1")) };
  const ending = position.result === "1/2-1/2" ? t("It’s a draw.") : t("{name} wins!", winner);
  setText(
    byId("headline"),
    position.result === "*" ? t("{name} to move", { name: sideName(position.turn) }) : ending,
  );
  byId("pass").hidden = position.legal[0] !== PASS;
  typed("play-on", HTMLButtonElement).disabled = position.result !== "*";
  typed("start-review", HTMLButtonElement).disabled = !tree.record.steps.length;
  const moves = byId("tree");
  refill(moves, ...tree.draw(go));
  const current = moves.querySelector("[aria-current]");
  if (current instanceof HTMLElement) moves.scrollTop = current.offsetTop - moves.clientHeight / 2;
  history.replaceState(null, "", address());
  fill(byId("lines"));
  showLines(thisVisit).catch(report);
  return position.fen;
}

/** @param {number | null} step */
function go(step) {
  goTo(step).catch(report);
}

/** @param {Tree} next @param {number} ply */
async function open(next, ply = Number.POSITIVE_INFINITY) {
  await ask("/trap/position", next.line(next.end(null)));
  tree = next;
  clearReview();
  const steps = [null, ...tree.path(tree.end(null))];
  await goTo(steps[Math.min(ply, steps.length - 1)] ?? null);
}

async function openAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const next = Tree.of(
    given.get("fen") ?? START,
    given.get("moves")?.match(/\S+/g) ?? [],
    given.has("endless"),
  );
  const { seats, winners } = kept(given.get("table") ?? "");
  if (seats && winners) {
    const Result = winners.length ? ["1-0", "0-1"][winners[0]] : "1/2-1/2";
    Object.assign(next.record.headers, { White: nameOf(seats[0]), Black: nameOf(seats[1]), Result });
  }
  board.face(given.get("side") === "1");
  try {
    await open(next, Number(given.get("ply") ?? Number.POSITIVE_INFINITY));
    if (given.has("review")) await review(tree, goTo);
  } catch (fault) {
    report(fault);
    if (!board.scene.fen) go(null);
  }
}

const back = () => go(tree.current === null ? null : tree.record.steps[tree.current].parent);
const forward = () => go(tree.children(tree.current)[0] ?? tree.current);
const edit = editor(board, (fen) => (fen ? open(Tree.of(fen)).catch(report) : go(tree.current)));

for (const [id, work] of Object.entries({
  "to-start": () => go(null),
  back,
  forward,
  "to-end": () => go(tree.end(tree.current)),
  pass: () => follow(PASS),
  "turn-board": () => board.face(!board.isFlipped),
  "start-review": () => review(tree, goTo).catch(report),
  edit: () => {
    visit++;
    edit();
  },
  share: () => copy(`${location.origin}${location.pathname}${address()}`),
  "play-on": once(() =>
    playComputer(turnOf(board.scene.fen), { fen: board.scene.fen, endless: tree.endless }),
  ),
})) {
  byId(id).addEventListener("click", work);
}
engine.addEventListener("change", () => go(tree.current));
addEventListener("keydown", (event) => {
  const isTaken =
    event.defaultPrevented ||
    board.onEdit ||
    document.activeElement?.matches("textarea, select, [type=text]");
  if (!isTaken && event.key === "ArrowLeft") back();
  if (!isTaken && event.key === "ArrowRight") forward();
});
addEventListener("hashchange", openAddress);
listenForRecords(
  () => tree.record,
  (record) => open(new Tree(record)).catch(report),
);
openAddress();
