// PGN in and out.

import { textOf } from "../../../../web/static/model/decoding.js";
import { byId, typed } from "../../../../web/static/page/dom.js";
import { copy } from "../../../../web/static/page/notices.js";
import { once } from "../../../../web/static/page/once.js";
import { html, render } from "../../../../web/static/page/render.js";
import { save } from "../../../../web/static/page/saving.js";
import { counted, t } from "../../../../web/static/page/words.js";

/** @typedef {import("../model/tree.js").Recorded} Recorded */

/** @param {Recorded} record @param {number} index */
function title({ headers }, index) {
  const known = (/** @type {string[]} */ names) =>
    names.map((name) => headers[name]).filter((text) => text && text !== "?");
  const name = known(["White", "Black"]).join(" – ") || known(["Event"])[0] || t("Game");
  return `${index + 1}. ${name} ${known(["Result"])}`;
}

/** @param {import("../seam.js").Transport} transport @param {() => Recorded} current
 * @param {(record: Recorded) => unknown} onOpen */
export function listenForRecords(transport, current, onOpen) {
  const text = typed("pgn", HTMLTextAreaElement);
  const chooser = typed("games", HTMLSelectElement);
  const file = typed("pgn-file", HTMLInputElement);
  /** @type {Recorded[]} */
  let records = [];
  let opened = "";

  /** @param {string} pasted */
  const list = async (pasted) => {
    const { games, faults, fault_count } = await transport.ask("trap/records/open", { text: pasted });
    records = games;
    render(chooser, ...records.map((record, index) => html("option", {}, title(record, index))));
    byId("game-choice").hidden = records.length < 2;
    const left = counted("{count} game could not be read:", "{count} games could not be read:", fault_count);
    render(byId("faults"), ...(fault_count ? [left, ...faults] : []).map((words) => html("p", {}, words)));
  };
  const read = async () => {
    await list(text.value);
    opened = text.value;
    chooser.selectedIndex = 0;
    typed("records", HTMLDialogElement).close();
    onOpen(records[0]);
  };
  const write = async () => {
    text.value = (await transport.ask("trap/records/write", current())).text;
    return text.value;
  };

  byId("read-pgn").addEventListener("click", once(read));
  chooser.addEventListener("change", () => onOpen(records[chooser.selectedIndex]));
  file.addEventListener(
    "change",
    once(async () => {
      if (!file.files?.length) return;
      text.value = await textOf(file.files[0]);
      file.value = "";
      await read();
    }),
  );
  byId("copy-pgn").addEventListener(
    "click",
    once(async () => copy(await write())),
  );
  byId("save-pgn").addEventListener(
    "click",
    once(async () => {
      save(new Blob([await write()], { type: "application/x-chess-pgn" }), "trap.pgn");
    }),
  );

  return {
    /** The file that is open, and which of its games. */
    kept: () => ({ text: opened, index: chooser.selectedIndex }),
    /** @param {{text: string, index: number}} [file] With none, no file is open. */
    async restore({ text: pasted, index } = { text: "", index: 0 }) {
      opened = pasted;
      byId("game-choice").hidden = true;
      render(byId("faults"));
      if (pasted) await list(pasted);
      chooser.selectedIndex = index;
    },
  };
}
