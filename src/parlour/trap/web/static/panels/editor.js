// Setting up a position, ball by ball.

import { byId, typed } from "../../../../web/static/page/dom.js";
import { setValue, valueIn } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { once } from "../../../../web/static/page/once.js";
import { render } from "../../../../web/static/page/render.js";
import { afterChanceToUndo } from "../../../../web/static/page/undo.js";
import { beads } from "../board/pictures.js";
import { GOALS, goalId, PRINTED_RULES, rulesFor, winsAsPrinted } from "../model/rules.js";
import { ballCount, ballsOf, fenOf, START } from "../model/squares.js";
import { showGoals } from "./goals.js";

/** @import { Rules } from "../model/rules.js" */

const UNDO_MS = 5000;

/** `on.done` gets the new position, or null.
 * @param {import("../shared.js").Transport} transport @param {import("../board/board.js").Board} board
 * @param {{change: (fen: string) => void, done: (fen: string | null, rules: Rules) => unknown}} on */
export function editor(transport, board, on) {
  const form = typed("editor", HTMLFormElement);
  const field = typed("fen", HTMLInputElement);
  for (const place of form.querySelectorAll("[data-sample]"))
    render(place, ...beads(`${place.getAttribute("data-sample")}`));

  /** @type {Rules} */
  let chosen = PRINTED_RULES;

  /** A goal that a side has reached already is not on offer. @param {Rules} goal */
  const isOpen = (goal) =>
    winsAsPrinted(goal) || [0, 1].every((side) => ballCount(board.fen, side) > goal.lose_at);
  const rules = () => (isOpen(chosen) ? chosen : rulesFor(goalId(PRINTED_RULES), chosen.endless));

  /** @param {string} fen */
  const show = (fen) => {
    board.set({ position: { fen } });
    const onChoose = (/** @type {string} */ id) => {
      chosen = rulesFor(id, false);
      show(board.fen);
    };
    showGoals(byId("goals"), goalId(rules()), onChoose, GOALS.filter(isOpen));
    setValue("turn", fen.split(" ")[1] === "x" ? "x" : "o");
    on.change(fen);
  };
  /** @param {Map<string, import("../model/squares.js").Colour>} balls */
  const set = (balls) => {
    field.value = fenOf(balls, valueIn("turn"));
    show(field.value);
  };
  const hide = () => {
    form.hidden = true;
    byId("study").hidden = false;
    board.set({ onSquare: null });
  };
  /** @param {string | null} fen */
  const close = (fen) => {
    hide();
    byId("edit").focus();
    on.done(fen, rules());
  };

  field.addEventListener("input", () => /^([ox1-9]+\/){8}[ox1-9]+ /.test(field.value) && show(field.value));
  byId("turn").addEventListener("change", () => set(ballsOf(board.fen)));
  /** @param {() => void} change */
  const undoably = (change) => async () => {
    const before = board.fen;
    change();
    if (await afterChanceToUndo(t("The board has changed."), UNDO_MS)) return;
    field.value = before;
    if (!form.hidden) show(before);
  };
  byId("clear").addEventListener(
    "click",
    undoably(() => set(new Map())),
  );
  byId("reset").addEventListener(
    "click",
    undoably(() => {
      setValue("turn", "o");
      set(ballsOf(START));
    }),
  );
  byId("cancel-edit").addEventListener("click", () => close(null));
  form.addEventListener(
    "submit",
    once(async () => close((await transport.ask("trap/position", { fen: field.value, ...rules() })).fen)),
  );

  /** @param {string} fen @param {Rules} given */
  const open = (fen, given) => {
    chosen = given;
    form.hidden = false;
    byId("study").hidden = true;
    const onSquare = (/** @type {string} */ square) => {
      const balls = ballsOf(board.fen);
      const colour = valueIn("ball") === "x" ? "x" : "o";
      if (balls.get(square) === colour) balls.delete(square);
      else balls.set(square, colour);
      set(balls);
    };
    field.value = fen;
    show(field.value);
    board.set({ arrows: [], onSquare });
    form.querySelector("input")?.focus();
  };
  return { open, hide, rules: () => chosen };
}
