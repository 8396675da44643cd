// The count after a call, and the solo stopwatch.
import { minutes } from "../../../../web/static/model/time.js";
import { countAloud } from "../../../../web/static/page/counting.js";
import { byId, prefersReducedMotion, setText } from "../../../../web/static/page/dom.js";
import { announce } from "../../../../web/static/page/notices.js";

/** @import { Session } from "../shared.js" */

/** @param {Session} session */
export const isRacing = (session) => ["race", "count"].includes(session.view.state.phase);

/** @param {Session} session */
export function showCount(session) {
  if (!session.view) return;
  const { state, options } = session.view;
  const left = state.count_ends === null ? null : Math.max(state.count_ends - session.now(), 1);
  const count = left === null ? "" : `${Math.max(options.count - Math.ceil(left / 1000) + 1, 1)}`;
  const counter = byId("count");
  if (count && Number(count) > Number(counter.dataset.count ?? 0)) {
    countAloud(Number(count), () => session.view.state.phase === "count");
    if (!prefersReducedMotion()) counter.animate({ scale: [1.25, 1] }, 300);
    if (Number(count) % 5 === 0 || options.count - Number(count) < 3) announce(count);
  }
  counter.dataset.count = count;
  byId("fuse").style.scale = `${(left ?? 0) / (1000 * options.count)} 1`;
  for (const each of document.querySelectorAll(".corner .count")) setText(each, count);
  if (state.stopwatch === null) setText(counter, count && `${count} / ${options.count}`);
  else setText(counter, minutes(state.stopwatch + (isRacing(session) ? session.now() - state.since : 0)));
}
