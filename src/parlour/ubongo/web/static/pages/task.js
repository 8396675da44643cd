// A class's puzzle, or the question on its wall.
import { mine } from "../../../../web/static/model/player_data.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { onHint } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { showGuide } from "../../../../web/static/panels/guide.js";
import { profileLook } from "../../../../web/static/players/faces.js";
import { followTasks } from "../../../../web/static/room/tasks.js";
import { taskPlayer } from "../panels/task_player.js";

/** @import { OwnTask } from "../../../../web/static/types.js" */

const DRAFT = "ubongo class puzzle";

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  /** @type {ReturnType<typeof taskPlayer> | undefined} */
  let player;
  /** @type {OwnTask} */
  let own;
  /** @type {import("../types.js").Task} */
  let task;

  /** A hint is not forgotten by a reload. */
  const kept = () => (mine().draft(DRAFT)?.id === own.id ? mine().draft(DRAFT) : {});
  /** @param {object} progress */
  const keep = (progress) => mine().saveDraft(DRAFT, { ...kept(), ...progress, id: own.id });

  function pass() {
    setText(byId("detail"), task.praise);
    showGuide(profileLook(), "cheer");
    tasks.finishPuzzle(!kept().isHelped);
  }

  /** @param {OwnTask} given */
  async function begin(given) {
    own = given;
    const fetched = await withRetries(() => transport.ask("ubongo/task", { name: given.id }, "GET"), report);
    if (own !== given) return;
    task = fetched;
    player ??= taskPlayer({
      pass,
      keep,
      slip: () => keep({ isHelped: true }),
      answer: own.outcomes ? undefined : tasks.send,
    });
    player.setUp(task, own.outcomes ? kept() : {});
    setText(byId("detail"), task.task);
    byId("skip").hidden = task.goal === "pick";
  }

  const tasks = followTasks(transport, "ubongo", {
    puzzle: begin,
    question: begin,
    skip() {
      if (!own.outcomes) return tasks.send("stuck");
      player?.close(task.covers[0]);
      setText(byId("detail"), t("This is how it goes."));
      return tasks.finishPuzzle(false);
    },
    answered() {
      player?.close();
      byId("skip").hidden = true;
    },
  });
  onHint(() => player?.hint());
}
