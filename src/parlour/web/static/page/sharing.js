// Passing a link on to someone far away.
import { device } from "../model/player_data.js";
import { knownSite, rememberSite, siteIn } from "../model/site_address.js";
import { page, t } from "./i18n.js";
import { icon } from "./icons.js";
import { copy } from "./notices.js";
import { html } from "./render.js";

/** Where a link opens for someone far away. A site is its own, unless it is the app of a server. */
function linkBase() {
  const isSite = page.linkBase === undefined && device.getSetting("server", "") !== location.origin;
  return isSite ? page.address.replace(/(index\.html)?#$/, "") : page.linkBase || knownSite();
}

/** Resolves to the value of the button that closed it. @param {string} id @param {string} title @param {Node[]} parts */
function ask(id, title, ...parts) {
  const close = { class: "icon", formnovalidate: true, "aria-label": t("Close") };
  const heading = html("div", { class: "heading" }, html("h2", { id: `${id}-title` }, title));
  const form = html("form", { class: "stack", method: "dialog" }, heading, ...parts);
  const dialog = document.body.appendChild(html("dialog", { id, "aria-labelledby": `${id}-title` }, form));
  heading.append(html("button", { ...close, type: "button", onclick: () => dialog.close() }, icon("close")));
  dialog.showModal();
  return /** @type {Promise<string>} */ (
    new Promise((resolve) =>
      dialog.addEventListener("close", () => {
        dialog.remove();
        resolve(dialog.returnValue);
      }),
    )
  );
}

/** Resolves to whether a site is known now. */
async function askForSite() {
  /** @type {HTMLInputElement} */
  const field = html("input", {
    type: "text",
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    id: "site-url",
    required: true,
    oninput: () =>
      field.setCustomValidity(
        siteIn(field.value)
          ? ""
          : t("Type the address of a site on the internet. One in your home does not open far away."),
      ),
    placeholder: "https://…",
    value: knownSite(),
  });
  const answer = await ask(
    "needs-site",
    t("A parent must help, once"),
    html(
      "p",
      { "data-read": true },
      t(
        "Someone far away cannot reach this computer, so your link must open on a Parlour site on the internet. That site only shows the board: it never sees your games.",
      ),
    ),
    html(
      "p",
      {},
      t(
        "If a relative or your school has such a site, type its address here. Otherwise a parent can publish one for free: the manual says how, under The app with no server.",
      ),
    ),
    html("label", {}, t("The site’s address"), field),
    html("button", { class: "primary", value: "typed" }, icon("check"), t("Done")),
  );
  if (!answer) return false;
  rememberSite(siteIn(field.value) ?? knownSite());
  return true;
}

/** Resolves to whether a link can be made. */
export const canSendLinks = async () => Boolean(linkBase()) || askForSite();

/** Resolves to whether it went, as far as a page can tell.
 * @param {string} game @param {string} code @param {string} text What goes with it. @returns {Promise<boolean>} */
export async function sendLink(game, code, text) {
  if (!linkBase() && !(await askForSite())) return false;
  const url = `${linkBase()}#/${game}/link/${code}`;
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name))
      return false;
  }
  // There is no share sheet over plain HTTP, nor in many a computer's browser.
  let isCopied = false;
  const note = () => {
    isCopied = true;
  };
  const answer = await ask(
    "sending",
    t("Send this link"),
    html("p", { "data-read": true }, t("Copy it, and paste it into a message.")),
    html("input", {
      type: "text",
      id: "game-link",
      readonly: true,
      value: url,
      "aria-label": t("Send this link"),
      oncopy: note,
    }),
    html(
      "button",
      { id: "copy-game-link", class: "primary big", value: "copy" },
      icon("link"),
      t("Copy link"),
    ),
    ...(knownSite() && !page.linkBase ? [html("button", { value: "change" }, t("Use another site"))] : []),
  );
  if (answer === "change") return (await askForSite()) && sendLink(game, code, text);
  if (answer) await copy(url);
  return isCopied || Boolean(answer);
}
