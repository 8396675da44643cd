// Measuring the screen against a real tile, since a browser does not know how large its pixels are.
import { device } from "../../../../web/static/model/player_data.js";
import { byId, setVariables, typed } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { render } from "../../../../web/static/page/render.js";
import { tilePicture } from "../board/pictures.js";
import { shapeOf } from "../sets.js";

const SETTING = "ubongo-square";
/** About 13 mm on a phone, a tablet and a computer. */
const firstGuess = () =>
  !matchMedia("(pointer: coarse)").matches ? 52 : Math.min(screen.width, screen.height) < 600 ? 78 : 68;

/** In CSS pixels, or 0. It is kept in the screen's own, so it holds at any zoom. */
export const measuredSquare = () => device.getSetting(SETTING, 0) / devicePixelRatio;

/** Returns what opens it. @param {() => unknown} onDone */
export function offerMeasuring(onDone) {
  const [dialog, range] = [typed("measuring", HTMLDialogElement), typed("square-size", HTMLInputElement)];
  const show = () => setVariables(byId("ruler"), { square: `${range.value}px` });
  render(byId("ruler"), tilePicture("yellow", shapeOf("yellow", "A")));
  range.addEventListener("input", show);
  for (const [id, steps] of Object.entries({ smaller: -2, larger: 2 })) {
    byId(id).addEventListener("click", () => {
      range.stepUp(steps);
      show();
    });
  }
  onClicks({
    measured() {
      device.setSetting(SETTING, range.valueAsNumber * devicePixelRatio);
      dialog.close();
      onDone();
    },
  });
  return () => {
    range.valueAsNumber = measuredSquare() || firstGuess();
    show();
    dialog.showModal();
  };
}
