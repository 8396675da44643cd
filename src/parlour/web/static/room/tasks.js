// A member's side of a round of puzzles, and of a question on the wall. Each game's `pages/task.js` shows them.
import { currentRoom } from "../model/current_room.js";
import { byId, setText } from "../page/dom.js";
import { onClicks } from "../page/forms.js";
import { t } from "../page/i18n.js";
import { navigate } from "../page/navigation.js";
import { report } from "../page/notices.js";
import { html, render } from "../page/render.js";
import { play } from "../page/sound.js";
import { burst } from "../page/sparks.js";
import { showGuide } from "../panels/guide.js";
import { profileLook } from "../players/faces.js";
import { goToRoom, watchRoom } from "./follow_room.js";

/** @import { OwnTask } from "../types.js" */

const PUZZLES_A_ROUND = 5;

/** A puzzle's result goes to the room at once, but its praise stays until Next is tapped.
 * @param {import("../transport/transport.js").Transport<any>} transport @param {string} game
 * @param {{puzzle: (task: OwnTask) => unknown, question: (task: OwnTask) => unknown,
 *   answered: (task: OwnTask) => unknown, skip: () => unknown}} on */
export function followTasks({ rooms }, game, on) {
  const room = currentRoom();
  if (!rooms || !room) navigate.go("/rooms");
  /** @type {OwnTask | undefined} */
  let shown;
  let [heldRound, standing, isLeaving] = [0, "", false];
  byId("main").dataset.tasks = game;

  /** @param {boolean[]} outcomes */
  function showDots({ length }) {
    const dots = Array.from({ length: PUZZLES_A_ROUND }, (_, index) =>
      html("i", { class: index < length ? "done" : index === length && "now" }),
    );
    render(byId("dots"), ...dots);
    setText(byId("headline"), t("Step {step} of {steps}", { step: length + 1, steps: PUZZLES_A_ROUND }));
  }

  /** @param {OwnTask} task */
  async function begin(task) {
    [shown, standing] = [task, ""];
    byId("next").hidden = true;
    byId("hint").hidden = byId("skip").hidden = !task.outcomes;
    showGuide(profileLook(), "think");
    if (task.outcomes) showDots(task.outcomes);
    await (task.outcomes ? on.puzzle(task) : on.question(task));
    if (shown === task) standing = "open";
    show();
  }

  /** @param {OwnTask} task A question. */
  function showAnswer(task) {
    const now = task.right ? "shown" : task.answer ? "sent" : "open";
    if (!standing || standing === now) return;
    standing = now;
    on.answered(task);
    const isRight = task.right?.includes(task.answer ?? "");
    const shownWords = isRight ? t("You had it right!") : t("Look at the wall.");
    setText(byId("detail"), task.right ? shownWords : t("Your answer is in. Wait for the others."));
    showGuide(profileLook(), isRight ? "cheer" : "calm");
    if (!isRight) return;
    play("star");
    burst(byId("guide"));
  }

  function show() {
    if (!connection?.view || isLeaving) return;
    const { task, round } = connection.view;
    if (heldRound === round && round && (!task || task.outcomes)) return;
    heldRound = 0;
    if (!task) {
      isLeaving = true;
      if (!connection.view.table) goToRoom();
    } else if (task.game !== game) {
      return;
    } else if (shown && Boolean(shown.outcomes) !== Boolean(task.outcomes)) {
      isLeaving = true;
      navigate.reload();
    } else if (task.serial !== shown?.serial) {
      begin(task).catch(report);
    } else if (!task.outcomes) {
      showAnswer(task);
    }
  }

  /** @param {string} answer */
  const send = async (answer) =>
    shown && connection?.act({ type: "answer", task: shown.serial, answer }).catch(report);
  const connection = rooms && room && watchRoom(rooms, room, show);
  onClicks({
    next() {
      heldRound = 0;
      show();
    },
    skip: on.skip,
  });
  return {
    send,
    /** @param {boolean} isRight Whether it was solved with no help. */
    finishPuzzle(isRight) {
      heldRound = connection?.view?.round ?? 0;
      byId("hint").hidden = byId("skip").hidden = true;
      byId("next").hidden = false;
      byId("next").focus();
      send(isRight ? "right" : "missed");
    },
  };
}
