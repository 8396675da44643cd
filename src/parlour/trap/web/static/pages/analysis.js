import { kept } from "../../../../web/static/model/tables.js";
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { announce, copy, report } from "../../../../web/static/page/notices.js";
import { once } from "../../../../web/static/page/once.js";
import { t } from "../../../../web/static/page/words.js";
import { nameOf } from "../../../../web/static/players/names.js";
import { Board } from "../board/board.js";
import { asAddress, rulesInAddress } from "../model/rules.js";
import { COLOURS, PASS, START, turnOf } from "../model/squares.js";
import { Tree } from "../model/tree.js";
import { playComputer } from "../opponent.js";
import { editor } from "../panels/editor.js";
import { clearLines, showLines, showThinking } from "../panels/lines.js";
import { showTree } from "../panels/moves.js";
import { listenForRecords } from "../panels/records.js";
import { clearReview, review } from "../panels/review.js";
import { sideName, spoken } from "../words.js";

/** @param {import("../seam.js").Transport} transport */
export function start(transport) {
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
    const { fen, moves } = tree.line(end);
    const ply = `${tree.path(tree.current).length}`;
    return `#${new URLSearchParams({ fen, moves: moves.join(" "), ply, ...asAddress(tree.rules) })}`;
  }

  /** @param {number} thisVisit */
  async function findLines(thisVisit) {
    // Stepping quickly through a game should not queue a search for every position passed.
    await new Promise((resolve) => setTimeout(resolve, 200));
    if (thisVisit !== visit || !engine.checked) return;
    showThinking();
    const found = await transport.ask("trap/analysis", { ...tree.line(tree.current), lines: 3 });
    if (thisVisit !== visit) return;
    showLines(found, follow);
    if (found.lines.length && !board.arrows.length)
      board.point([{ move: found.lines[0].moves[0], kind: "good" }]);
  }

  /** @type {import("../panels/review.js").GoTo} */
  async function goTo(step, arrows = []) {
    const thisVisit = ++visit;
    tree.current = step;
    const line = tree.line(step);
    const position = await transport.ask("trap/position", line);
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
    showTree(tree, go);
    history.replaceState(null, "", address());
    clearLines();
    findLines(thisVisit).catch(report);
    return position.fen;
  }

  /** @param {number | null} step */
  function go(step) {
    goTo(step).catch(report);
  }

  /** @param {Tree} next @param {number} ply */
  async function open(next, ply = Number.POSITIVE_INFINITY) {
    await transport.ask("trap/position", next.line(next.end(null)));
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
      rulesInAddress(given),
    );
    const { seats, winners } = kept(given.get("table") ?? "");
    if (seats && winners) {
      const Result = winners.length ? ["1-0", "0-1"][winners[0]] : "1/2-1/2";
      Object.assign(next.record.headers, { White: nameOf(seats[0]), Black: nameOf(seats[1]), Result });
    }
    board.face(given.get("side") === "1");
    try {
      await open(next, Number(given.get("ply") ?? Number.POSITIVE_INFINITY));
      if (given.has("review")) await review(transport, tree, goTo);
    } catch (fault) {
      report(fault);
      if (!board.scene.fen) go(null);
    }
  }

  const back = () => go(tree.current === null ? null : tree.record.steps[tree.current].parent);
  const forward = () => go(tree.children(tree.current)[0] ?? tree.current);
  const edit = editor(transport, board, (fen) => (fen ? open(Tree.of(fen)).catch(report) : go(tree.current)));

  for (const [id, work] of Object.entries({
    "to-start": () => go(null),
    back,
    forward,
    "to-end": () => go(tree.end(tree.current)),
    pass: () => follow(PASS),
    "turn-board": () => board.face(!board.isFlipped),
    "start-review": () => review(transport, tree, goTo).catch(report),
    edit: () => {
      visit++;
      edit();
    },
    share: () => copy(`${location.origin}${location.pathname}${address()}`),
    "play-on": once(() =>
      playComputer(transport, turnOf(board.scene.fen), { fen: board.scene.fen, ...tree.rules }),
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
    transport,
    () => tree.record,
    (record) => open(new Tree(record)).catch(report),
  );
  openAddress();
}
