import { byId, setText } from "../../../../web/static/page/dom.js";
import { onClicks, onHint } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { dueMistakes, openMistakes, recordTry } from "../model/mistakes.js";
import { START } from "../model/squares.js";
import { celebrateSolution, Solver, showNext } from "../panels/solver.js";

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  let id = "";
  // A try counts once it is over, so one that is left halfway is still due.
  const solver = new Solver(transport, {
    miss() {},
    solve({ isHelped, hasMissed }, isOwnWay) {
      recordTry(id, !hasMissed);
      celebrateSolution(isHelped, isOwnWay);
    },
  });

  function showNone() {
    solver.stop();
    if (!solver.board.fen) solver.board.set({ position: { fen: START } });
    byId("hint").hidden = byId("next").hidden = true;
    if (id) byId("to-puzzles").focus();
    setText(byId("headline"), t("My mistakes"));
    const words = openMistakes().length
      ? t("That is all for today. They come back after a day, and after a week.")
      : t("Review one of your games, and your slips come here as puzzles.");
    setText(byId("detail"), words);
  }

  function next() {
    const due = dueMistakes();
    if (!due.length) return showNone();
    const { fen, rules, slip, better, ...mistake } =
      due[(due.findIndex((each) => each.id === id) + 1) % due.length];
    id = mistake.id;
    showNext(due.length > 1, false);
    setText(byId("headline"), `${t("My mistakes")} · ${t("Left today: {count}", { count: due.length })}`);
    const words = t("In your game you played the red arrow. Find a better move.");
    solver.begin({ id: `mistake ${id}`, fen, rules, slip, moves: [better], words });
  }

  onClicks({ next });
  onHint(() => solver.hint());
  next();
}
