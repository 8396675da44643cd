import { ask } from "../shared/api.js";
import { ARROWS, byId, fill, html, setVariables, typed } from "../shared/dom.js";
import { once } from "../shared/notices.js";
import { page, t } from "../shared/words.js";
import { areaPicture, tilePicture } from "./pictures.js";
import { COLOURS, described, shapeOf } from "./shapes.js";

const set = typed("solver-set", HTMLSelectElement);
/** @type {HTMLButtonElement[][]} */
let grid = [];

/** @param {Element} button */
const isPressed = (button) => button.getAttribute("aria-pressed") === "true";
const area = () => grid.map((row) => row.map((button) => (isPressed(button) ? "#" : ".")).join(""));
const chosen = () =>
  [...byId("choices").querySelectorAll("button")].filter(isPressed).map((button) => button.value);

function changed() {
  const squares = grid.flat().filter(isPressed).length;
  const covered = chosen().reduce((sum, letter) => sum + shapeOf(set.value, letter).length, 0);
  byId("sums").textContent = t("Squares in the area: {area}. In the tiles: {tiles}.", {
    area: squares,
    tiles: covered,
  });
  fill(byId("answer"));
}

/** @param {import("../shared/dom.js").Attributes} attributes @param {Element[]} children */
function toggle(attributes, ...children) {
  const button = html("button", { "aria-pressed": "false", ...attributes }, ...children);
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", `${!isPressed(button)}`);
    changed();
  });
  return button;
}

/** @param {number} row @param {number} column @param {boolean} isOn */
function square(row, column, isOn) {
  const button = toggle({
    "aria-label": t("Row {row}, column {column}", { row: row + 1, column: column + 1 }),
    "aria-pressed": `${isOn}`,
    tabindex: row + column ? -1 : 0,
  });
  button.addEventListener("keydown", (event) => {
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    if (across || down) event.preventDefault();
    grid[row + down]?.[column + across]?.focus();
  });
  return button;
}

/** @param {string[]} drawn */
function build(drawn) {
  const size = COLOURS.includes(set.value) ? 6 : 10;
  const indexes = [...Array(size).keys()];
  grid = indexes.map((row) => indexes.map((column) => square(row, column, drawn[row]?.[column] === "#")));
  setVariables(byId("grid"), { size });
  fill(byId("grid"), ...grid.flat());
  const tiles = Object.keys(page.sets[set.value]).map((letter) => {
    const shape = shapeOf(set.value, letter);
    return toggle(
      { value: letter, "aria-label": `${letter}: ${described(shape)}` },
      tilePicture(set.value, shape),
    );
  });
  fill(byId("choices"), ...tiles);
  changed();
}

/** @param {import("../shared/dom.js").Child[]} children */
function answer(...children) {
  fill(byId("answer"), ...children);
  byId("answer").scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isWhole */
async function solve(isWhole) {
  /** @type {{reason: string, solution?: Record<string, number[][]>}} */
  const { solution, reason } = await ask("/ubongo/solve", {
    area: area(),
    set: set.value,
    tiles: chosen().join(" "),
  });
  if (!solution) return answer(html("p", {}, `${t("No solution.")} ${reason}`));
  const laid = Object.entries(solution).map(([tile, cells]) => ({ colour: set.value, tile, cells }));
  const shown = laid
    .sort((one, other) => other.cells.length - one.cells.length)
    .slice(0, isWhole ? undefined : 1);
  const label = shown.map(({ tile, cells }) => `${tile}, ${described(cells)}`).join(". ");
  answer(
    html("p", {}, isWhole ? t("This is how it goes.") : t("Start with this tile.")),
    html("div", { class: "answer", role: "img", "aria-label": label }, areaPicture(area(), shown)),
  );
}

async function showFitting() {
  /** @type {{reason: string, choices?: string[][]}} */
  const { choices, reason } = await ask("/ubongo/fits", { area: area(), set: set.value });
  /** @param {string[]} letters */
  const choice = (letters) => {
    const choose = () => {
      for (const button of byId("choices").querySelectorAll("button"))
        button.setAttribute("aria-pressed", `${letters.includes(button.value)}`);
      changed();
      byId("solve").focus();
    };
    return html(
      "button",
      { "aria-label": letters.join(", "), onclick: choose },
      ...letters.map((letter) => tilePicture(set.value, shapeOf(set.value, letter))),
    );
  };
  answer(
    html("p", {}, choices ? t("Each of these covers the area.") : reason),
    html("div", { class: "fitting" }, ...(choices ?? []).map(choice)),
  );
}

set.addEventListener("change", () => build(area()));
byId("clear").addEventListener("click", () => build([]));
byId("hint").addEventListener(
  "click",
  once(() => solve(false)),
);
byId("solve").addEventListener(
  "click",
  once(() => solve(true)),
);
byId("fits").addEventListener("click", once(showFitting));
build([]);
