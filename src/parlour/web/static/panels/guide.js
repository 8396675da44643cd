// The character who stands beside a task, and takes part in how it goes.
import { byId } from "../page/dom.js";
import { render } from "../page/render.js";
import { figure } from "../players/faces.js";

/** @param {import("../players/faces.js").Look} look @param {import("../players/faces.js").Mood} [mood] */
export function showGuide(look, mood) {
  render(byId("guide"), figure({ ...look, level: 0 }, mood));
}
