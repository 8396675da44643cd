import { onClicks } from "../../../../web/static/page/forms.js";
import { openTable } from "../../../../web/static/players/seats.js";

export function start(transport) {
  const request = { game: "nim", seats: ["human", "computer:1"], options: {} };
  onClicks({ "nim-computer": () => openTable(transport, request) });
}
