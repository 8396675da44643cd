import { isTicked, onClicks, valueIn } from "../../../../web/static/page/forms.js";
import { t } from "../../../../web/static/page/words.js";
import { myName } from "../../../../web/static/players/names.js";
import { openTable } from "../../../../web/static/players/seats.js";
import { playComputer } from "../opponent.js";

function options() {
  const [minutes, increment] = valueIn("trap-clock").split("+").map(Number);
  return { endless: isTicked("trap-endless"), clock: minutes ? { seconds: 60 * minutes, increment } : null };
}

const side = () =>
  valueIn("trap-side") === "either" ? Math.round(Math.random()) : Number(valueIn("trap-side"));

/** @param {import("../seam.js").Transport} transport */
export function start(transport) {
  const forTwo = () => ({ game: "trap", seats: ["human", "human"], options: options() });
  onClicks({
    "trap-computer": () => playComputer(transport, side(), options(), valueIn("trap-level")),
    "trap-invite": () => openTable(transport, forTwo(), [{ name: myName(), seat: side() }]),
    "trap-here": () => openTable(transport, forTwo(), [{ name: t("Light") }, { name: t("Dark") }]),
  });
}
