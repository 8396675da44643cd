import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { html } from "../page/render.js";

/** Resolves to what was typed, or to nothing. @param {string} why @returns {Promise<string>} */
export function askForPassword(why) {
  const field = html("input", {
    type: "password",
    id: "password",
    required: true,
    autocomplete: "current-password",
  });
  const form = html(
    "form",
    { class: "stack", method: "dialog" },
    html("p", { id: "password-why", role: "alert" }, why),
    html("label", {}, t("Family password"), field),
    html(
      "div",
      { class: "row" },
      html("button", { class: "primary", value: "typed" }, icon("check"), t("Done")),
      html("button", { formnovalidate: true }, t("Cancel")),
    ),
  );
  const dialog = document.body.appendChild(html("dialog", { "aria-labelledby": "password-why" }, form));
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue ? field.value : "");
    }),
  );
}
