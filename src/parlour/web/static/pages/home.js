import { recall, remember } from "../model/memory.js";
import { onEachVisit, typed } from "../page/dom.js";
import { showUnusual } from "../page/forms.js";
import { page } from "../page/words.js";
import { showMyTables } from "../panels/my-tables.js";

/** @param {import("../transport/transport.js").Transport} transport */
export function start(transport) {
  const name = typed("name", HTMLInputElement);
  name.value = recall("name", "");
  name.addEventListener("input", () => remember("name", name.value));

  for (const game of Object.keys(page.titles)) {
    document.getElementById(`${game}-welcome`)?.toggleAttribute("hidden", recall(`learned.${game}`, false));
  }
  for (const options of document.querySelectorAll("details")) showUnusual(options);
  onEachVisit(() => showMyTables(transport));
}
