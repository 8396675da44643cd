import { t } from "../shared/words.js";
import { myName, openTable } from "../table/seats.js";
import { playComputer } from "../trap/opponent.js";
import { isTicked, onClicks, valueIn } from "./forms.js";

function options() {
  const [minutes, increment] = valueIn("trap-clock").split("+").map(Number);
  return { endless: isTicked("trap-endless"), clock: minutes ? { seconds: 60 * minutes, increment } : null };
}

const side = () =>
  valueIn("trap-side") === "either" ? Math.round(Math.random()) : Number(valueIn("trap-side"));

onClicks({
  "trap-computer": () => playComputer(side(), options(), valueIn("trap-level")),
  "trap-invite": () => openTable("trap", ["human", "human"], options(), [{ name: myName(), seat: side() }]),
  "trap-here": () =>
    openTable("trap", ["human", "human"], options(), [{ name: t("Light") }, { name: t("Dark") }]),
});
