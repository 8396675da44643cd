// Adding names, typed or pasted. The teacher sees exactly what will be sent.
import { readingsOf } from "../model/class_list.js";
import { namesIn } from "../model/rooms.js";
import { byId, setText, typed } from "../page/dom.js";
import { counted, t } from "../page/i18n.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";

const SAMPLE = 4;

/** @param {import("../transport/transport.js").RoomConnection} connection */
export function offerEnrolling(connection) {
  const field = typed("pasted-names", HTMLTextAreaElement);
  /** @type {string[][]} */
  let readings = [];
  let chosen = -1;
  /** By place in the reading, whether the teacher has turned a name on or off. @type {Map<number, boolean>} */
  const turned = new Map();

  /** @param {string} name */
  const isListed = (name) => [...namesIn(connection.view ?? { members: [] }).values()].includes(name);
  /** Pasting the whole list again, for one new pupil, doubles nobody. @param {string} name @param {number} index */
  const isWanted = (name, index) => turned.get(index) ?? !isListed(name);
  const wanted = () => (readings[chosen] ?? []).filter(isWanted);

  /** @param {() => unknown} change */
  const changing = (change) => () => {
    change();
    show();
  };

  /** @param {string[]} names @param {number} index */
  function readingChoice(names, index) {
    const onchange = changing(() => {
      chosen = index;
      turned.clear();
    });
    const sample = names.slice(0, SAMPLE).join(", ") + (names.length > SAMPLE ? ", …" : "");
    return html(
      "label",
      { class: "tick", "data-key": index },
      html("input", { type: "radio", name: "reading", checked: index === chosen, onchange }),
      sample,
    );
  }

  /** @param {string} name @param {number} index */
  function nameChoice(name, index) {
    const onchange = changing(() => turned.set(index, !isWanted(name, index)));
    return html(
      "label",
      { class: "tick", "data-key": index },
      html("input", { type: "checkbox", checked: isWanted(name, index), onchange }),
      html(
        "span",
        {},
        html("bdi", {}, name),
        isListed(name) && html("small", {}, ` (${t("on the list already")})`),
      ),
    );
  }

  function show() {
    byId("readings").hidden = readings.length < 2;
    render(byId("reading-choices"), ...readings.map(readingChoice));
    render(byId("read-names"), ...(readings[chosen] ?? []).map(nameChoice));
    setText(
      byId("no-names"),
      field.value.trim() && !readings.length ? t("There are no names in that text.") : "",
    );
    typed("enrol", HTMLButtonElement).disabled = !wanted().length;
    setText(byId("enrol"), counted("Add {count} name", "Add {count} names", wanted().length));
  }

  const read = changing(() => {
    readings = readingsOf(field.value);
    chosen = readings.length === 1 ? 0 : -1;
    turned.clear();
  });
  field.addEventListener("input", read);
  byId("enrol").addEventListener(
    "click",
    once(async () => {
      await connection.act({ type: "enrol", names: wanted() });
      field.value = "";
      read();
      typed("enrolling", HTMLDialogElement).close();
    }),
  );
  read();
}
