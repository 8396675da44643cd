import { ARROWS, byId, setText, setVariables, typed } from "../../../../web/static/page/dom.js";
import { onClicks, setValue, valueIn } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { navigate } from "../../../../web/static/page/navigation.js";
import { report } from "../../../../web/static/page/notices.js";
import { once } from "../../../../web/static/page/once.js";
import { html, render } from "../../../../web/static/page/render.js";
import { afterChanceToUndo } from "../../../../web/static/page/undo.js";
import { showGuide } from "../../../../web/static/panels/guide.js";
import { computerLook } from "../../../../web/static/players/faces.js";
import { areaPicture, tilePicture } from "../board/pictures.js";
import { described } from "../labels.js";
import { COLOURS } from "../model/shapes.js";
import { drawOn } from "../panels/drawing.js";
import { offerFinishing } from "../panels/finishing.js";
import { lettersOf, shapeOf } from "../sets.js";

const [UNDO_MS, DRAWING_MS] = [5000, 350];
const SET = "solver-set";
const TEMBO = computerLook("ubongo", 3);
/** By set, the tile that stands for it. @type {Record<string, string>} */
const SAMPLES = { blue: "D", green: "F", red: "G", classic: "H", duel: "T", pentomino: "X" };

/** @param {import("../../../../web/static/page/render.js").Child[]} children */
function answer(...children) {
  render(byId("answer"), ...children);
  showGuide(TEMBO, "cheer");
  byId("answer").scrollIntoView({ block: "nearest" });
}

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  /** Each as "row,column". @type {Set<string>} */
  let squares = new Set(history.state?.squares);
  /** @type {Set<string>} */
  let letters = new Set(history.state?.letters);
  setValue(SET, history.state?.set);
  /** An answer that arrives after an edit is to a card that is no longer there. */
  let edits = 0;
  /** What fits the card that was last asked about. @type {{card: string, found?: {choices: string[][]} | {reason: string}}} */
  let fitted = { card: "" };
  let fitTimer = 0;
  const isDrawn = drawOn(byId("grid"), (key, isWhite) => {
    if (squares.has(key) === isWhite) return;
    if (!squares.delete(key)) squares.add(key);
    show();
  });

  const finishing = offerFinishing(transport, onLaid, history.state?.lying);
  typed("laying", HTMLDetailsElement).open = finishing.lying().length > 0;

  const set = () => /** @type {import("../types.js").FitsRequest["set"]} */ (valueIn(SET));
  const isMini = () => COLOURS.some((colour) => colour === set());
  /** As many as the set's cards need, or as what has been drawn does. */
  const indexes = () => {
    const drawn = [...squares].flatMap((key) => key.split(",").map((index) => Number(index) + 1));
    return [...Array(Math.max(isMini() ? 6 : 10, ...drawn)).keys()];
  };
  const area = () =>
    indexes().map((row) =>
      indexes()
        .map((column) => (squares.has(`${row},${column}`) ? "#" : "."))
        .join(""),
    );
  const chosen = () => lettersOf(set()).filter((letter) => letters.has(letter));

  /** The attributes of a button that puts a key in a set, or takes it out. @param {Set<string>} keys @param {string} key */
  const toggle = (keys, key) => ({
    "data-key": key,
    "aria-pressed": `${keys.has(key)}`,
    onclick: () => {
      if (!keys.delete(key)) keys.add(key);
      show();
    },
  });

  /** @param {number} row @param {number} column */
  const square = (row, column) =>
    html("button", {
      ...toggle(squares, `${row},${column}`),
      // A finger or a mouse has drawn it already.
      onclick: () => isDrawn() || toggle(squares, `${row},${column}`).onclick(),
      "aria-label": t("Row {row}, column {column}", { row: row + 1, column: column + 1 }),
      tabindex: row + column ? -1 : 0,
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const [across, down] = ARROWS[event.key] ?? [0, 0];
        const next = byId("grid").querySelector(`[data-key="${row + down},${column + across}"]`);
        if (across || down) event.preventDefault();
        if (next instanceof HTMLElement) next.focus();
      },
    });

  /** @param {string} letter */
  function tile(letter) {
    const shape = shapeOf(set(), letter);
    const attributes = {
      ...toggle(letters, letter),
      value: letter,
      "aria-label": `${letter}: ${described(shape)}`,
    };
    return html("button", attributes, tilePicture(set(), shape), html("small", {}, letter));
  }

  function remember() {
    navigate.replaceState({
      squares: [...squares],
      letters: [...letters],
      set: set(),
      lying: finishing.lying(),
    });
  }

  function show() {
    edits++;
    finishing.setCard({ area: area(), set: set(), letters: chosen() });
    remember();
    setVariables(byId("grid"), { size: indexes().length });
    render(byId("grid"), ...indexes().flatMap((row) => indexes().map((column) => square(row, column))));
    render(byId("choices"), ...lettersOf(set()).map(tile));
    const sums = {
      area: area().join("").replaceAll(".", "").length,
      tiles: chosen().reduce((sum, letter) => sum + shapeOf(set(), letter).length, 0),
    };
    setText(byId("sums"), t("Squares in the area: {area}. In the tiles: {tiles}.", sums));
    render(byId("answer"));
    offerFitting();
    byId("grid").dataset.colour = set();
    showGuide(TEMBO, squares.size ? "think" : "calm");
  }

  /** @param {Iterable<string>} chosenLetters */
  function choose(chosenLetters) {
    letters = new Set(chosenLetters);
    show();
  }

  /** An answer that is on show may not go on from there. */
  function onLaid() {
    edits++;
    remember();
    render(byId("answer"));
  }

  /** @param {boolean} isWhole */
  async function solve(isWhole) {
    const [asked, placed] = [edits, finishing.staying()];
    const down = Object.keys(placed);
    const found = await transport.ask("ubongo/solve", {
      area: area(),
      set: set(),
      tiles: chosen().join(" "),
      placed,
    });
    if (asked !== edits) return;
    if ("reason" in found) return answer(html("p", {}, `${t("No solution.")} ${found.reason}`));
    const laid = Object.entries(found.solution)
      .map(([tile, cells]) => ({ colour: set(), tile, cells }))
      .sort((one, other) => other.cells.length - one.cells.length)
      .sort((one, other) => Number(down.includes(other.tile)) - Number(down.includes(one.tile)))
      .slice(0, isWhole ? undefined : down.length + 1);
    const label = laid.map(({ tile, cells }) => `${tile}, ${described(cells)}`).join(". ");
    answer(
      html(
        "p",
        {},
        isWhole
          ? t("This is how it goes.")
          : down.length
            ? t("This is how it goes on.")
            : t("Start with this tile."),
      ),
      html("div", { class: "answer", role: "img", "aria-label": label }, areaPicture(area(), laid)),
    );
  }

  /** @param {string[]} fitting */
  function choice(fitting) {
    const onclick = once(() => {
      choose(fitting);
      return solve(false);
    });
    return html(
      "button",
      {
        "data-key": `${fitting}`,
        "aria-pressed": `${`${fitting}` === `${chosen()}`}`,
        "aria-label": fitting.join(", "),
        onclick,
      },
      ...fitting.map((letter) => tilePicture(set(), shapeOf(set(), letter))),
    );
  }

  const card = () => `${set()} ${area()}`;

  function showFitting() {
    const found = fitted.card === card() ? fitted.found : undefined;
    render(
      byId("fitting"),
      ...(!found ? [] : "reason" in found ? [html("p", {}, found.reason)] : found.choices.map(choice)),
    );
  }

  async function findFitting() {
    const asked = card();
    const found = await transport.ask("ubongo/fits", { area: area(), set: set() });
    if (asked !== card()) return;
    fitted = { card: asked, found };
    showFitting();
  }

  /** Seven tiles are soon tried, so that needs no asking. */
  function offerFitting() {
    showFitting();
    clearTimeout(fitTimer);
    if (isMini() && squares.size > 1 && fitted.card !== card())
      fitTimer = setTimeout(() => findFitting().catch(report), DRAWING_MS);
  }

  for (const place of byId(SET).querySelectorAll("[data-sample]")) {
    const name = `${place.getAttribute("data-sample")}`;
    render(place, tilePicture(name, shapeOf(name, SAMPLES[name] ?? "C")));
  }
  byId(SET).addEventListener("change", () => {
    typed("by-hand", HTMLDetailsElement).open ||= !isMini();
    choose([]);
  });
  typed("by-hand", HTMLDetailsElement).open = !isMini();
  // The colour comes last, and on a phone the tiles that fit lie below it.
  byId(SET).addEventListener(
    "click",
    () => squares.size && byId("choices-title").scrollIntoView({ block: "center" }),
  );
  byId("to-box").hidden = !new URLSearchParams(location.search).has("box");
  byId("clear").addEventListener("click", async () => {
    if (!squares.size && !letters.size) return;
    const before = { squares, letters };
    squares = new Set();
    choose([]);
    if (await afterChanceToUndo(t("The card is cleared."), UNDO_MS)) return;
    ({ squares } = before);
    choose(before.letters);
  });
  onClicks({ hint: () => solve(false), solve: () => solve(true), fits: findFitting });
  show();
}
