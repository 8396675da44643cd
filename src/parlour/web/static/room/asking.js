// The host's side of teaching at the wall.
import { byId, setText, typed } from "../page/dom.js";
import { onClicks, setValue, valueIn } from "../page/forms.js";
import { t } from "../page/i18n.js";
import { report } from "../page/notices.js";
import { LOOKS, lookOf } from "./looks.js";

/** @param {import("../transport/transport.js").RoomConnection} connection @param {() => string} usualGame */
export function offerAsking(connection, usualGame) {
  const dialog = typed("teaching", HTMLDialogElement);
  const question = () => connection.view?.overview?.question;
  /** @param {string[]} questions */
  const ask = (questions, game = question()?.game ?? "") => connection.act({ type: "ask", game, questions });

  function showGame() {
    for (const game of LOOKS.keys()) byId(`${game}-questions`).hidden = game !== valueIn("teach-game");
  }

  for (const [game, look] of LOOKS)
    look.offerQuestions((questions) => ask(questions, game).then(() => dialog.close()));
  byId("teach-game").addEventListener("change", showGame);
  onClicks({
    teach() {
      setValue("teach-game", usualGame());
      showGame();
      dialog.showModal();
    },
    reveal: () => connection.act({ type: "reveal" }),
    "next-question": () => ask(question()?.questions.slice(1) ?? []),
    "clear-wall": () => ask([]),
  });

  /** @param {import("../types.js").RoomView} view */
  return function show({ overview }) {
    const asked = overview?.question;
    byId("asking").hidden = !asked;
    if (!asked) return;
    setText(byId("answered"), t("Answers in: {count} of {all}", { count: asked.answered, all: asked.asked }));
    byId("reveal").hidden = Boolean(asked.tally);
    byId("next-question").hidden = asked.questions.length < 2;
    byId("next-question").classList.toggle("primary", Boolean(asked.tally));
    lookOf(asked)
      .question({ ...asked, tally: null, right: null })
      .then(({ words }) => {
        if (question()?.serial === asked.serial) setText(byId("asked-words"), words);
      }, report);
  };
}
