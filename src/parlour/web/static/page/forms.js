import { getSetting, setSetting } from "../model/player_data.js";
import { Refusal } from "../model/refusal.js";
import { byId, setText } from "./dom.js";
import { t } from "./i18n.js";
import { once } from "./once.js";
import { html } from "./render.js";

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const valueIn = (id) => control(id).value;

/** @param {string} id */
export const isTicked = (id) => control(id).checked;

/** Keep a control's value from one visit to the next. @param {HTMLInputElement | HTMLSelectElement} field */
export function rememberControl(field) {
  const key = `setting.${field.id}`;
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    field.checked = getSetting(key, field.checked);
    field.addEventListener("change", () => setSetting(key, field.checked));
  } else {
    field.value = getSetting(key, field.value);
    field.addEventListener("change", () => setSetting(key, field.value));
  }
}

/** @param {Record<string, () => unknown>} jobs By button. Each runs as `once` has it. */
export function onClicks(jobs) {
  for (const [id, job] of Object.entries(jobs)) byId(id).addEventListener("click", once(job));
}

/** @param {() => unknown} nextStep */
export function onHint(nextStep) {
  byId("hint").addEventListener("click", once(nextStep, true));
}

/** A number, from a field that may be out of sight. One that is not allowed is pointed out, and ends the work.
 * @param {string} id */
export function numberIn(id) {
  const field = control(id);
  if (field.checkValidity()) return field.valueAsNumber;
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  const name = field.labels?.[0]?.textContent?.trim() ?? "";
  const message = t("{name}: choose a number from {least} to {most}.", {
    name,
    least: field.min,
    most: field.max,
  });
  throw new Refusal({ code: "malformed", message });
}

/** Say beside "Options" which of them are not as usual, since they count even while they are folded away.
 * @param {HTMLDetailsElement} details */
export function showUnusual(details) {
  const note = details.querySelector("summary")?.appendChild(html("small"));
  const show = () => {
    const unusual = [...details.querySelectorAll("label")].flatMap(({ control: field, childNodes }) => {
      const name = [...childNodes]
        .filter((node) => node instanceof Text)
        .map((node) => node.data)
        .join("")
        .trim();
      if (field instanceof HTMLSelectElement) {
        const usual = [...field.options].find((option) => option.defaultSelected) ?? field.options[0];
        return usual.selected ? [] : `${name}: ${field.selectedOptions[0]?.text}`;
      }
      if (!(field instanceof HTMLInputElement)) return [];
      if (field.type === "checkbox")
        return field.checked === (field.defaultChecked && Boolean(field.id)) ? [] : name;
      return field.value === field.defaultValue ? [] : `${name}: ${field.value}`;
    });
    if (note) setText(note, unusual.join(" · "));
  };
  details.addEventListener("change", show);
  show();
}
