import { byId, typed } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import "../ubongo/figures.js";
import "./trap.js";
import "./ubongo.js";
import { showMyTables } from "./tables.js";

const name = typed("name", HTMLInputElement);
name.value = recall("name", "");
name.addEventListener("input", () => remember("name", name.value));

for (const game of ["trap", "ubongo"]) byId(`${game}-welcome`).hidden = recall(`learned.${game}`, false);
addEventListener("pageshow", showMyTables);
