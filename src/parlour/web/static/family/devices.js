// The family on the players' page: its devices, adding one, joining one, and deleting it all.
import { flushDeletions, queueAllDeletions } from "../model/deletions.js";
import { everyProfile } from "../model/profiles.js";
import { Refusal } from "../model/refusal.js";
import { TRANSIENT_CODES } from "../model/retry.js";
import { flushed } from "../model/store.js";
import { whileBusy } from "../page/busy_indicator.js";
import { byId, setText, typed } from "../page/dom.js";
import { onClicks, valueIn } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { toast } from "../page/notices.js";
import { once } from "../page/once.js";
import { qrPicture } from "../page/qr_code.js";
import { html, render } from "../page/render.js";
import { forgetFamily, membership } from "./exchange.js";
import { syncNow, trouble } from "./follow.js";
import { showNetwork } from "./network.js";
import { hasPlayersToKeep } from "./outgoing.js";

/** @import { Family, Transport } from "../transport/transport.js" */

const WAITING_MS = 1500;

/** @param {string} id */
const dialog = (id) => typed(id, HTMLDialogElement);

/** What follows must not go by a part of the family's records. */
async function syncOrRefuse() {
  await syncNow();
  if (trouble && TRANSIENT_CODES.includes(trouble.code)) throw trouble;
}

/** @param {Family} family @param {import("../types.js").DeviceView} view */
function deviceRow(family, { id, kind, seen, is_this }) {
  const name = { phone: t("Phone"), tablet: t("Tablet") }[kind] ?? t("Computer");
  const date = new Date(seen).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  async function remove() {
    if (!confirm(t("Remove this device? It forgets the family’s players, who stay on the others."))) return;
    await family.removeDevice(id);
    await syncNow();
  }
  return html(
    "li",
    { class: "row spread", "data-key": id },
    html(
      "span",
      {},
      html("b", {}, name),
      " ",
      html("small", {}, is_this ? t("This one") : t("Last here on {date}", { date })),
    ),
    !is_this && html("button", { onclick: once(remove) }, icon("bin"), t("Remove")),
  );
}

/** @param {Family} family */
function followDevices(family) {
  let shownFor = "";
  async function show() {
    const { cursor, devices = 0 } = membership() ?? {};
    const isPassing = TRANSIENT_CODES.includes(trouble?.code ?? "");
    const why = isPassing
      ? t("The server is out of reach. What is played here reaches it later.")
      : trouble?.message;
    setText(byId("family-trouble"), why ?? "");
    byId("delete-family").hidden = !cursor;
    if (shownFor === `${cursor?.device} ${devices}`) return;
    const all = devices > 1 ? await family.devices().catch(() => null) : [];
    if (!all) return;
    shownFor = `${cursor?.device} ${devices}`;
    render(byId("devices"), ...all.map((each) => deviceRow(family, each)));
  }
  addEventListener("synced", show);
  show();
}

/** @param {Family} family @param {Transport["codeFor"]} codeFor */
function offerAdding(family, codeFor) {
  let timer = 0;
  async function showCode() {
    await family.askForCookie();
    const { code, address, is_local_only, seconds } = await family.newCode();
    await syncNow();
    const [before, ends] = [membership()?.devices ?? 1, Date.now() + 1000 * seconds];
    const rows = is_local_only ? null : await codeFor(`${address}/players#join=${code}`);
    render(byId("device-qr"), rows && qrPicture(rows, t("The link as a QR code")));
    setText(byId("device-code"), code.replace(/.{4}/, "$&-"));
    setText(byId("device-address"), `${address}/players`);
    byId("device-local").hidden = !is_local_only;
    byId("device-how").hidden = is_local_only;
    if (!dialog("adding").open) dialog("adding").showModal();
    clearInterval(timer);
    timer = setInterval(async () => {
      await syncNow();
      const isAdded = (membership()?.devices ?? 0) > before;
      if (!dialog("adding").open || !(isAdded || Date.now() > ends)) return;
      dialog("adding").close();
      toast(isAdded ? t("The device is added.") : t("That code is wrong, used or too old. Show a new one."));
    }, WAITING_MS);
  }
  dialog("adding").addEventListener("close", () => clearInterval(timer));
  onClicks({ "add-device": showCode });
  if (!page.hasSwitch) return;
  onClicks({
    async "open-for-device"() {
      await showNetwork(await family.network(true), codeFor);
      await showCode();
    },
  });
}

/** @param {Family} family */
function offerJoining(family) {
  const field = typed("family-code", HTMLInputElement);
  async function join() {
    try {
      await syncOrRefuse();
      await family.askForCookie();
      await family.join(valueIn("family-code"));
      await syncNow();
      return "/";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!dialog("joining").open) dialog("joining").showModal();
      setText(byId("joining-trouble"), error.message);
      return undefined;
    }
  }
  async function lookInAddress() {
    const code = new URLSearchParams(location.hash.slice(1)).get("join");
    if (code === null) return;
    navigate.replaceState(null, "");
    field.value = code;
    // This device's names would go to whoever made the link, so that takes a tap.
    if (hasPlayersToKeep()) return dialog("joining").showModal();
    if (await whileBusy(join())) navigate.go("/");
  }
  byId("join-family").addEventListener("submit", once(join));
  addEventListener("hashchange", lookInAddress);
  lookInAddress();
}

/** @param {Transport} transport @param {Family} family */
async function deleteFamily(transport, family) {
  const question = t(
    "Delete every player for good, with their stars and games, on all your devices? This cannot be undone.",
  );
  if (!confirm(question)) return;
  await syncOrRefuse();
  // The games are queued first, so that they go even if this page is closed halfway.
  for (const profile of everyProfile()) queueAllDeletions(profile);
  await flushed();
  await family.delete();
  forgetFamily();
  await flushDeletions(transport);
  await navigate.reload();
}

/** @param {Transport} transport @param {Family} family */
export function showFamily(transport, family) {
  followDevices(family);
  offerAdding(family, transport.codeFor);
  offerJoining(family);
  onClicks({ "delete-family": () => deleteFamily(transport, family) });
}
