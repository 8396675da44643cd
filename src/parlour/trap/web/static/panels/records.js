// PGN in and out, and the list of the games that are open.

import { utf8In } from "../../../../web/static/model/decoding.js";
import { Refusal } from "../../../../web/static/model/refusal.js";
import { byId, typed } from "../../../../web/static/page/dom.js";
import { save } from "../../../../web/static/page/download.js";
import { counted, t } from "../../../../web/static/page/i18n.js";
import { copy } from "../../../../web/static/page/notices.js";
import { once } from "../../../../web/static/page/once.js";
import { html, render } from "../../../../web/static/page/render.js";

/** @typedef {import("../model/tree.js").Recorded} Recorded */
/** A file's text, the games that have been shown since and so may differ from it, and the one that shows.
 * @typedef {{text: string, shown: Record<number, Recorded>, index: number}} OpenFile */

const MAX_BYTES = 2 ** 20;

/** @param {Recorded} record @param {number} index */
function title({ headers, steps }, index) {
  const known = (/** @type {string[]} */ names) =>
    names.map((name) => headers[name]).filter((text) => text && text !== "?");
  const plain = headers.FEN && !steps.length ? t("From a set position") : t("Game");
  const name = known(["White", "Black"]).join(" – ") || known(["Event"])[0] || plain;
  return `${index + 1}. ${name} ${known(["Result"])}`;
}

/** @param {File} file */
async function textIn(file) {
  const text = file.size > MAX_BYTES ? undefined : await utf8In(file);
  if (typeof text === "string") return text;
  const message =
    text === null
      ? t("That file is not UTF-8. Save it as UTF-8, and open it again.")
      : t("That is too much at once: the limit is {most} kB.", { most: MAX_BYTES / 1024 });
  throw new Refusal({ code: "malformed", message });
}

/** @param {import("../shared.js").Transport} transport @param {() => Recorded} current
 * @param {{open: (record: Recorded) => unknown, leave: () => void}} on `leave` comes before another file opens. */
export function listenForRecords(transport, current, on) {
  const text = typed("pgn", HTMLTextAreaElement);
  const chooser = typed("games", HTMLSelectElement);
  const picker = typed("pgn-file", HTMLInputElement);
  /** @type {Recorded[]} */
  let records = [];
  /** @type {OpenFile} */
  let file = { text: "", shown: {}, index: 0 };

  function showList() {
    render(chooser, ...records.map((record, index) => html("option", {}, title(record, index))));
    chooser.selectedIndex = file.index;
    byId("game-choice").hidden = records.length < 2;
  }

  /** @param {string} pasted */
  const parse = (pasted) => transport.ask("trap/records/open", { text: pasted });

  /** @param {OpenFile} next @param {Awaited<ReturnType<typeof parse>>} found */
  function list(next, { games, faults, fault_count } = { games: [], faults: [], fault_count: 0 }) {
    file = next;
    records = Object.assign(games, file.shown);
    showList();
    const left = counted("{count} game could not be read:", "{count} games could not be read:", fault_count);
    render(byId("faults"), ...(fault_count ? [left, ...faults] : []).map((words) => html("p", {}, words)));
  }

  /** @param {number} index */
  function choose(index) {
    file.shown[file.index] = records[file.index] = current();
    file.index = index;
    return on.open(records[index]);
  }

  async function read() {
    const found = await parse(text.value);
    on.leave();
    list({ text: text.value, shown: {}, index: 0 }, found);
    typed("records", HTMLDialogElement).close();
    on.open(records[0]);
  }

  const written = async () => (await transport.ask("trap/records/write", current())).text;
  const write = async () => {
    text.value = await written();
    return text.value;
  };

  byId("read-pgn").addEventListener("click", once(read));
  chooser.addEventListener("change", () => choose(chooser.selectedIndex));
  picker.addEventListener(
    "change",
    once(async () => {
      const [chosen] = picker.files ?? [];
      picker.value = "";
      if (!chosen) return;
      text.value = await textIn(chosen);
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
    written,
    kept: () => file,
    /** Returns its first game. @param {Partial<OpenFile>} [kept] With none, no file is open. */
    async restore({ text: pasted = "", shown = {}, index = 0 } = {}) {
      list({ text: pasted, shown, index }, pasted ? await parse(pasted) : undefined);
      return records[0];
    },
    /** Open one more game, beside those that are open. @param {Recorded} record */
    add(record) {
      const hasWork = records.length > 0 || current().steps.length > 0;
      if (!hasWork) return on.open(record);
      const index = Math.max(records.length, 1);
      file.shown[index] = records[index] = record;
      const opening = choose(index);
      showList();
      return opening;
    },
  };
}
