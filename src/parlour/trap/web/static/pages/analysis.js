import { forLink, textInLink } from "../../../../web/static/model/copy_encoding.js";
import { Refusal } from "../../../../web/static/model/refusal.js";
import { computerLevel } from "../../../../web/static/model/results.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { storedTable } from "../../../../web/static/model/tables.js";
import { ARROWS, byId, setText, typed } from "../../../../web/static/page/dom.js";
import { isTicked } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { navigate } from "../../../../web/static/page/navigation.js";
import { announce, copy, report } from "../../../../web/static/page/notices.js";
import { once } from "../../../../web/static/page/once.js";
import { html, render } from "../../../../web/static/page/render.js";
import { Board } from "../board/board.js";
import { sideName, spoken } from "../labels.js";
import { isOneLine, lineInAddress, treeInAddress } from "../model/links.js";
import { COLOURS, PASS, START, turnOf } from "../model/squares.js";
import { Tree } from "../model/tree.js";
import { playComputer } from "../opponent.js";
import { editor } from "../panels/editor.js";
import { clearLines, showBetter } from "../panels/lines.js";
import { showTree } from "../panels/moves.js";
import { listenForRecords } from "../panels/records.js";
import { replay } from "../panels/replay.js";
import { addToReview, isFinished, keepMistakes, showReview } from "../panels/review.js";
import { Search } from "../panels/search.js";

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  const board = new Board(byId("board"), follow);
  const engine = typed("engine", HTMLInputElement);
  let tree = Tree.of(START);
  let visit = 0;
  const search = new Search(transport, board, {
    line: () => tree.line(tree.current),
    isAllowed: () => engine.checked && !isCoaching() && !editing,
    choose: follow,
  });
  /** The position in the editor, while that is open. */
  let editing = "";
  /** @type {import("../panels/review.js").Review | null} */
  let review = null;
  /** Whose game this is, and against which level. @type {{side: number | null, level: string | undefined,
   *   table?: string | null}} */
  let player = { side: null, level: undefined };
  const records = listenForRecords(transport, () => tree.record, {
    open: (record) => openOther(new Tree(record)),
    leave: navigate.pushState,
  });

  /** @param {number | null} end */
  const stepsTo = (end) => [null, ...tree.path(end)];

  /** The address holds one line, to share. The browser's history holds the rest. */
  function keepPlace() {
    const { record, current } = tree;
    const state = {
      record,
      current,
      review,
      player,
      isFlipped: board.isFlipped,
      file: records.kept(),
      editing,
      editingRules: edit.rules(),
    };
    navigate.replaceState(state, `#${lineInAddress(tree)}`);
  }

  /** @param {string} move */
  function follow(move) {
    tree.play(move);
    return go(tree.current);
  }

  /** A link holds a record's comments and variations too. */
  async function share() {
    const [ply, pgn] = [`${tree.path(tree.current).length}`, isOneLine(tree) ? "" : await records.written()];
    const fields = pgn ? new URLSearchParams({ pgn: await forLink(pgn), ply }) : lineInAddress(tree);
    await copy(new URL(navigate.linkTo(`/trap/analysis#${fields}`), location.href).href);
  }

  /** A record's own result, such as a resignation, holds at the end of its main line.
   * @param {{result: string, turn: number}} position */
  function showStanding({ result: onBoard, turn }) {
    const { White, Black, Result = "*" } = tree.record.headers;
    const names = [White, Black].map((name, side) => (name && name !== "?" ? name : sideName(side)));
    const result = onBoard === "*" && tree.current === tree.end(null) ? Result : onBoard;
    const wins = (/** @type {number} */ side) => t("{name} wins!", { name: names[side] });
    const endings = { "1-0": wins(0), "0-1": wins(1), "1/2-1/2": t("It’s a draw.") };
    setText(byId("headline"), Object(endings)[result] ?? t("{name} to move", { name: sideName(turn) }));
    const isNamed = names.some((name, side) => name !== sideName(side));
    const score = Result === "*" ? "–" : Result.replaceAll("1/2", "½").replace("-", "–");
    const [light, dark] = names.map((name) => html("bdi", {}, name));
    render(byId("players"), ...(isNamed || Result !== "*" ? [light, html("b", {}, ` ${score} `), dark] : []));
  }

  /** A player's own review comes with no notation, unless they ask for it. */
  const isCoaching = () => review !== null && player.side !== null && !isTicked("trap-notation");

  /** Returns the position's FEN. @param {number | null} step @param {import("../types.js").Moment} [moment] */
  async function goTo(step, moment) {
    const thisVisit = ++visit;
    search.leave();
    tree.current = step;
    const line = tree.line(step);
    const position = await withRetries(() => transport.ask("trap/position", line), report);
    if (thisVisit !== visit || editing) return position.fen;
    const last = line.moves.at(-1) ?? PASS;
    const played = moment && review && tree.line(review.end).moves[moment.ply];
    board.set({
      position: { ...position, last, movable: [COLOURS[position.turn]] },
      arrows: played
        ? [
            { move: played, kind: "bad" },
            { move: moment.better[0], kind: "good" },
          ]
        : [],
    });
    if (last !== PASS) announce(spoken(sideName(1 - position.turn), last, position.captured));
    showStanding(position);
    byId("pass").hidden = position.legal[0] !== PASS;
    typed("play-on", HTMLButtonElement).disabled = position.result !== "*";
    typed("start-review", HTMLButtonElement).disabled = !tree.record.steps.length;
    showTree(tree, go);
    keepPlace();
    clearLines();
    // A second search could prefer another good move than the one that the review names.
    if (moment) showBetter(moment.better, follow);
    else search.start();
    return position.fen;
  }

  /** @param {number | null} step */
  function go(step) {
    goTo(step).catch(report);
  }

  /** @param {import("../types.js").Moment} moment */
  const showMoment = (moment) => goTo(stepsTo(review?.end ?? null)[moment.ply], moment);

  /** @param {import("../types.js").Moment} moment */
  async function replayMoment(moment) {
    const thisVisit = visit + 1;
    await showMoment(moment);
    if (thisVisit === visit && (await replay(board, moment, () => thisVisit === visit)))
      await showMoment(moment);
  }

  /** @param {import("../types.js").Praised} best */
  async function showBest({ ply, move, squares }) {
    const fen = await goTo(stepsTo(review?.end ?? null)[ply]);
    search.yieldArrow();
    if (fen === board.fen) board.set({ marked: squares, glowing: null, arrows: [{ move, kind: "good" }] });
  }

  function drawReview() {
    byId("review").hidden = !review;
    byId("study").classList.toggle("coaching", isCoaching());
    if (!review) return;
    const steps = stepsTo(review.end);
    showReview(review, tree.line(review.end), player.side, {
      show: (moment) => replayMoment(moment).catch(report),
      go: (ply) => go(steps[ply] ?? null),
      praise: (best) => showBest(best).catch(report),
      retry: async (moment) =>
        playComputer(transport, moment.side, { fen: await showMoment(moment), ...tree.rules }, player.level),
    });
  }

  /** @param {number | null} end */
  async function fetchReview(end) {
    /** @type {import("../panels/review.js").Review} */
    const mine = { end, values: [], moments: null };
    review = mine;
    drawReview();
    byId("review").scrollIntoView({ block: "nearest" });
    await withRetries(async () => {
      if (review !== mine) return;
      for await (const event of transport.stream("trap/review", tree.line(end))) {
        if (review !== mine) return;
        addToReview(mine, event);
        if (isFinished(mine)) keepMistakes(mine, tree.line(end), player);
        drawReview();
        if (isFinished(mine)) return keepPlace();
      }
    }, report).catch((error) => {
      review = null;
      drawReview();
      throw error;
    });
    return mine;
  }

  async function startReview() {
    const thisVisit = visit;
    const mine = await fetchReview(tree.end(tree.current));
    // Whoever has begun to look round the first look stays where they are.
    if (review !== mine || visit !== thisVisit) return;
    const first = mine.moments?.find(({ side }) => side === player.side) ?? mine.moments?.[0];
    const best = mine.best?.[player.side ?? -1];
    byId("review").scrollIntoView({ block: "start" });
    await (best ? showBest(best) : first ? replayMoment(first) : goTo(tree.current));
  }

  /** @param {Tree} next @param {number} ply */
  async function open(next, ply = Number.POSITIVE_INFINITY) {
    await withRetries(() => transport.ask("trap/position", next.line(next.end(null))), report);
    tree = next;
    review = null;
    drawReview();
    const steps = stepsTo(tree.end(null));
    await goTo(steps[Math.min(ply, steps.length - 1)] ?? null);
  }

  /** @param {URLSearchParams} given */
  async function openAddress(given) {
    const pgn = given.get("pgn");
    const cutShort = new Refusal({ code: "malformed", message: t("That link is damaged or cut short.") });
    const text = pgn ? await textInLink(pgn).catch(() => Promise.reject(cutShort)) : "";
    const record = await records.restore({ text });
    const next = record ? new Tree(record) : treeInAddress(given);
    const { seats } = storedTable(given.get("table") ?? "");
    const level = Math.max(0, ...(seats ?? []).map(computerLevel));
    player = {
      side: given.has("own") ? Number(given.get("side")) : null,
      level: level ? `${level}` : undefined,
      table: given.get("table"),
    };
    board.set({ isFlipped: given.get("side") === "1" });
    await open(next, Number(given.get("ply") ?? Number.POSITIVE_INFINITY));
    if (given.has("review")) await startReview();
  }

  /** After a reload, Back or a change of language, all is as it was left. */
  async function arrive() {
    const left = history.state;
    edit.hide();
    editing = "";
    if (!left?.record) return openAddress(new URLSearchParams(location.hash.slice(1)));
    ({ review, player } = left);
    // A review that an earlier version left in the history has nothing to replay, so it is made again.
    if (review && !review.practise) review = { end: review.end, values: [], moments: null };
    tree = new Tree(left.record);
    board.set({ isFlipped: left.isFlipped });
    drawReview();
    await records.restore(left.file);
    await goTo(left.current);
    if (left.editing) edit.open(left.editing, left.editingRules ?? tree.rules);
    if (review && !isFinished(review)) await (review.moments ? fetchReview(review.end) : startReview());
  }

  const load = () =>
    arrive().catch((error) => {
      report(error);
      if (!board.fen) go(null);
    });

  /** A record or a position that is nobody's own game. @param {Tree} next */
  function openOther(next) {
    player = { side: null, level: undefined };
    return open(next).catch(report);
  }

  const back = () => go(tree.current === null ? null : tree.record.steps[tree.current].parent);
  const forward = () => go(tree.children(tree.current)[0] ?? tree.current);
  const edit = editor(transport, board, {
    change(fen) {
      editing = fen;
      keepPlace();
    },
    done(fen, rules) {
      editing = "";
      keepPlace();
      if (!fen) return go(tree.current);
      navigate.pushState();
      return records.add(Tree.of(fen, [], rules).record);
    },
  });

  for (const [id, work] of Object.entries({
    "to-start": () => go(null),
    back,
    forward,
    "to-end": () => go(tree.end(tree.current)),
    pass: () => follow(PASS),
    "turn-board": () => board.set({ isFlipped: !board.isFlipped }),
    "start-review": () => startReview().catch(report),
    edit: () => {
      visit++;
      search.leave();
      edit.open(board.fen, tree.rules);
    },
    share: once(share),
    "play-on": once(() =>
      playComputer(transport, turnOf(board.fen), { fen: board.fen, ...tree.rules }, player.level),
    ),
  })) {
    byId(id).addEventListener("click", work);
  }
  engine.addEventListener("change", () => go(tree.current));
  byId("trap-notation").addEventListener("change", () => {
    drawReview();
    search.resume();
  });
  addEventListener("keydown", (event) => {
    const isTaken =
      event.defaultPrevented || editing || document.activeElement?.matches("textarea, select, [type=text]");
    if (!isTaken && event.key === "ArrowLeft") back();
    if (!isTaken && event.key === "ArrowRight") forward();
    const down = ARROWS[event.key]?.[1];
    if (!down || !byId("tree").contains(document.activeElement)) return;
    event.preventDefault();
    go(tree.beside(down));
  });
  // A typed fragment fires this too.
  addEventListener("popstate", load);
  load();
}
