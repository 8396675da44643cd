// A lesson or an exercise of the journey: a few tasks, each on a card.
import { FIRST_LESSON } from "../../../../web/static/model/lessons.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { onClicks, onHint } from "../../../../web/static/page/forms.js";
import { report } from "../../../../web/static/page/notices.js";
import { teach } from "../../../../web/static/panels/lessons.js";
import { beginAfter, hostOf, STEPS } from "../journey.js";
import { taskPlayer } from "../panels/task_player.js";
import { TREASURES } from "../treasures.js";

/** @param {import("../shared.js").Transport} transport */
export async function start(transport) {
  const asked = new URLSearchParams(location.search).get("lesson");
  const step = STEPS.find((each) => "lesson" in each && each.lesson === asked) ?? STEPS[0];
  const name = "lesson" in step ? step.lesson : FIRST_LESSON;
  const { tasks, spares } = await withRetries(() => transport.ask("ubongo/lesson", { name }, "GET"), report);

  /** @param {import("../types.js").Task} task @param {object} kept */
  function begin(task, kept) {
    const index = tasks.indexOf(task);
    player.setUp(task, {
      ...kept,
      spares: spares.filter((_, spare) => spare % tasks.length === index),
      // In the first lesson, turning comes with the second task.
      turns: name === FIRST_LESSON ? Number(index > 0) : undefined,
    });
  }

  const lesson = teach(TREASURES, tasks, begin, { lesson: name, teacher: hostOf(step) });
  const player = taskPlayer(lesson);
  onHint(player.hint);
  onClicks({ finish: () => beginAfter(transport, step) });
}
