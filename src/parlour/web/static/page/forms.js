import { getSetting, setSetting } from "../model/player_data.js";
import { Refusal } from "../model/refusal.js";
import { byId, setText } from "./dom.js";
import { t } from "./i18n.js";
import { once } from "./once.js";
import { html } from "./render.js";

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** A group of radio buttons stands for one control. @param {string} id */
export const radiosIn = (id) => [...byId(id).querySelectorAll("input")];

/** @param {string} id */
export const valueIn = (id) => (radiosIn(id).find(({ checked }) => checked) ?? control(id)).value;

/** A group keeps its choice if it has no such value. @param {string} id @param {string} value */
export function setValue(id, value) {
  const radio = radiosIn(id).find((each) => each.value === value);
  if (radio) radio.checked = true;
  else if (!radiosIn(id).length) control(id).value = value;
}

/** @param {string} id */
export const isTicked = (id) => control(id).checked;

/** Keep a control's value from one visit to the next. @param {string} id */
export function rememberControl(id) {
  const [key, field] = [`setting.${id}`, control(id)];
  if (field.type === "checkbox") {
    field.checked = getSetting(key, field.checked);
    field.addEventListener("change", () => setSetting(key, field.checked));
  } else {
    setValue(id, `${getSetting(key, valueIn(id))}`);
    field.addEventListener("change", () => setSetting(key, valueIn(id)));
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
      if (!(field instanceof HTMLInputElement)) return [];
      if (field.type === "radio") {
        const group = field.closest("fieldset")?.querySelector("legend")?.textContent;
        return field.checked && !field.defaultChecked
          ? `${group}: ${field.labels?.[0].textContent?.trim()}`
          : [];
      }
      if (field.type === "checkbox")
        return field.checked === (field.defaultChecked && Boolean(field.id)) ? [] : name;
      return field.value === field.defaultValue ? [] : `${name}: ${field.value}`;
    });
    if (note) setText(note, unusual.join(" · "));
  };
  details.addEventListener("change", show);
  show();
}

/** Each choice's value is the JSON of the options that it sets. @param {HTMLFormElement} form */
export const optionsIn = (form) =>
  Object.assign({}, ...[...new FormData(form).values()].map((value) => JSON.parse(`${value || "{}"}`)));
