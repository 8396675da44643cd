// What the host can do about one member.
import { namesIn } from "../model/rooms.js";
import { pictureChoices } from "../page/choices.js";
import { byId, setText, typed } from "../page/dom.js";
import { onClicks, valueIn } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { report } from "../page/notices.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { cleanName } from "../players/names.js";
import { isPlaying, showResults } from "./games.js";
import { LOOKS } from "./looks.js";

/** @import { RoomView } from "../types.js" */

const GRADES = ["1", "2", "3", "4", "5"].map((value) => ({ value, label: value }));

/** @param {import("../transport/transport.js").RoomConnection} connection
 * @param {Record<"move" | "endGame" | "remove", (member: number) => Promise<unknown>>} on */
export function memberDialog(connection, on) {
  const dialog = typed("member", HTMLDialogElement);
  let member = 0;

  /** @param {RoomView} view */
  function show(view) {
    const grades = [...LOOKS.keys()].map((game) =>
      html(
        "fieldset",
        { class: "choice", "data-key": game },
        html("legend", {}, page.titles[game]),
        ...pictureChoices(`grade-${game}`, GRADES, `${view.desk?.pupils[member]?.grades[game]}`, (grade) =>
          connection.act({ type: "set_grade", member, game, grade: Number(grade) }).catch(report),
        ),
      ),
    );
    render(byId("member-grades"), ...grades);
    setText(byId("erasing-title"), t("Erase {name} for good?", { name: namesIn(view).get(member) ?? "" }));
    byId("end-game").hidden = !isPlaying(view, member);
    showResults(view, member, (round, points) =>
      connection.act({ type: "correct", member, round, points }).catch(report),
    );
  }

  onClicks({
    "end-game": () => void on.endGame(member).catch(report),
    "remove-member": () => void on.remove(member).catch(report),
    "move-member": () => on.move(member),
    "really-erase": () => connection.act({ type: "erase", member }),
  });
  byId("rename").addEventListener(
    "submit",
    once(async () => {
      await connection.act({ type: "rename", member, name: cleanName(valueIn("member-name")) });
      dialog.close();
    }),
  );

  /** @param {number} chosen */
  function open(chosen) {
    if (!connection.view) return;
    member = chosen;
    typed("member-name", HTMLInputElement).value = namesIn(connection.view).get(member) ?? "";
    for (const details of dialog.querySelectorAll("details")) details.open = false;
    show(connection.view);
    dialog.showModal();
  }
  return { show, open };
}
