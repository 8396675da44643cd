// The switch that lets phones join, on the computer that runs Parlour.
import { byId, setText, typed } from "../page/dom.js";
import { page, t } from "../page/i18n.js";
import { report } from "../page/notices.js";
import { qrPicture } from "../page/qr_code.js";
import { render } from "../page/render.js";

/** @import { Family, Transport } from "../transport/transport.js" */

const LOOK_MS = 5000;
let shownUrl = "";

/** @param {import("../types.js").NetworkView} view @param {Transport["codeFor"]} codeFor */
export async function showNetwork({ is_on, has_switch, url, stable_url }, codeFor) {
  typed("lan", HTMLInputElement).checked = is_on;
  byId("network").hidden = !has_switch && !url;
  byId("lan-switch").hidden = !has_switch;
  byId("lan-open").hidden = !url;
  byId("lan-lost").hidden = !is_on || Boolean(url);
  setText(byId("lan-address"), url ?? "");
  setText(byId("lan-name"), stable_url ?? "");
  byId("lan-stable").hidden = !stable_url;
  if (!url || url === shownUrl) return;
  render(byId("lan-qr"), qrPicture(await codeFor(url), t("The link as a QR code")));
  shownUrl = url;
  Object.assign(page, has_switch && { address: url, isLocalOnly: false });
}

/** @param {Family} family @param {Transport["codeFor"]} codeFor */
export function offerSwitch(family, codeFor) {
  const box = typed("lan", HTMLInputElement);
  let changes = 0;
  async function look() {
    const before = changes;
    const view = await family.network().catch(() => null);
    // An answer from before a press must not put the switch back.
    if (view && before === changes && !box.ariaBusy) await showNetwork(view, codeFor).catch(report);
  }
  box.addEventListener("change", async () => {
    changes++;
    box.ariaBusy = "true";
    await family.network(box.checked).catch(report);
    box.ariaBusy = null;
    look();
  });
  setInterval(() => box.checked && !document.hidden && look(), LOOK_MS);
  look();
}
