// Exporting a player, or the app's games.

import { exportLines, serialiseCopy } from "../model/copies.js";
import { forLink } from "../model/copy_encoding.js";
import { flushDeletions } from "../model/deletions.js";
import { mine } from "../model/player_data.js";
import { Refusal } from "../model/refusal.js";
import { isStoreLoaded } from "../model/store.js";
import { myTables } from "../model/tables.js";
import { today } from "../model/time.js";
import { byId, typed } from "../page/dom.js";
import { save } from "../page/download.js";
import { onClicks } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { qrPicture } from "../page/qr_code.js";
import { render } from "../page/render.js";
import { nameOf } from "../players/names.js";
import { tell } from "./import.js";

/** @typedef {Pick<import("../transport/transport.js").Transport, "codeFor" | "logs" | "leaveTable">} Transport */

/** A denser code is too fine for a camera to read off a phone. */
const MAX_IN_CODE = 1800;

/** A copy that lacked what could not be read would pass for a good one. @param {Transport} transport */
async function wholeCopy(transport) {
  if (!isStoreLoaded()) {
    const message = t("This browser’s players cannot be read just now, so no copy was made.");
    throw new Refusal({ code: "unavailable", message });
  }
  return serialiseCopy(mine(), await transport.logs?.read(myTables().map(([id]) => id)));
}

/** @param {Transport} transport */
async function savePlayer(transport) {
  const file = new Blob([await wholeCopy(transport)], { type: "application/json" });
  const name = nameOf().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  save(file, `parlour-${name}-${today()}.json`);
}

/** @param {Transport} transport */
async function showCode(transport) {
  const link = `${page.address}/players#copy=${await forLink(await wholeCopy(transport))}`;
  if (link.length > MAX_IN_CODE)
    return tell(t("There is too much to fit in a QR code. Save a file instead."));
  render(byId("player-code"), qrPicture(await transport.codeFor(link), t("The link as a QR code")));
  typed("player-link", HTMLInputElement).value = link;
  byId("local-only").hidden = !page.isLocalOnly;
  typed("moving", HTMLDialogElement).showModal();
}

/** @param {Transport} transport */
export function listenForExports(transport) {
  const { logs } = transport;
  onClicks({
    "save-player": () => savePlayer(transport),
    "show-code": () => showCode(transport),
    ...(logs && {
      async "export-games"() {
        await flushDeletions(transport);
        save(
          new Blob(exportLines(await logs.read()), { type: "application/x-ndjson" }),
          "parlour-games.jsonl",
        );
      },
    }),
  });
}
