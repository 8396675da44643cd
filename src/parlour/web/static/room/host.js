// The host's own page: the rounds, the members, and what to take home. It may be on the projector, so points
// and the host's link show only when asked for.
import { namesIn, saveToken } from "../model/rooms.js";
import { today } from "../model/time.js";
import { byId, setText, typed } from "../page/dom.js";
import { save } from "../page/download.js";
import { isTicked, onClicks } from "../page/forms.js";
import { counted, page, t } from "../page/i18n.js";
import { copy, report } from "../page/notices.js";
import { render } from "../page/render.js";
import { afterChanceToUndo } from "../page/undo.js";
import { offerAsking } from "./asking.js";
import { offerEnrolling } from "./enrolling.js";
import { showHeldUp } from "./games.js";
import { offerHandingOver } from "./handing_over.js";
import { lookOf } from "./looks.js";
import { memberDialog } from "./member_dialog.js";
import { NextRound } from "./next_round.js";
import { sharedTotal, stateInWords, termsOf, titleOf } from "./pictures.js";
import { offerPlans } from "./plans.js";
import { showRoster } from "./roster.js";
import { connectToRoom, findHostToken, showFatalError } from "./session.js";
import { showUnscored, showWooden } from "./wooden.js";

/** @import { RoomView } from "../types.js" */

const UNDO_MS = 5000;
const LETTER_REGIONS = ["US", "CA", "MX"];

/** A lesson that was never ended is not today's. @param {RoomView} view */
const needsLesson = ({ lesson, status }) =>
  Boolean(lesson) && (status === "over" || lesson?.date !== today());

/** @param {RoomView} view */
const notHere = ({ desk }) =>
  Object.entries(desk?.pupils ?? {}).flatMap(([member, { is_in }]) => (is_in ? [] : Number(member)));

/** @param {RoomView} view */
function showState(view) {
  const { status, members, overview, desk, lesson } = view;
  const [left, here] = [
    overview?.boards.filter(({ points }) => !points).length,
    members.length - notHere(view).length,
  ];
  const parts = [
    lesson && status !== "over"
      ? t("Here: {count} of {all}", { count: here, all: members.length })
      : counted("{count} player", "{count} players", members.length),
    status === "playing" && t("Games still going: {count}", { count: left ?? 0 }),
  ];
  const isOn = status !== "over" && !needsLesson(view);
  byId("inside").hidden = false;
  setText(byId("room-title"), titleOf(view));
  setText(byId("headline"), stateInWords(view));
  setText(byId("detail"), parts.filter(Boolean).join(" · "));
  setText(byId("terms"), termsOf(view));
  render(byId("results"), sharedTotal(view));
  byId("start-lesson").hidden = !needsLesson(view) || !members.length;
  byId("first-names").hidden = !lesson || members.length > 0;
  byId("starting").hidden = !isOn || status === "playing" || Boolean(overview?.question || overview?.plan);
  byId("teach").hidden = !isOn || status === "playing";
  byId("open-plans").hidden = status === "playing" || (status === "over" && !lesson);
  typed("start-round", HTMLButtonElement).disabled = !here;
  byId("end-round").hidden = status !== "playing";
  byId("finish").hidden = status === "over" || !(view.round || lesson);
  typed("lock", HTMLInputElement).checked = lesson ? !view.locked : view.locked;
  typed("lock", HTMLInputElement).disabled = Boolean(lesson) && status === "over";
  typed("to-wall", HTMLAnchorElement).href = `/r/${page.code}/wall#token=${desk?.wall}`;
  byId("nobody").hidden = members.length > 0;
  byId("roll").hidden = !members.length;
  byId("all-here").hidden = !isOn || !notHere(view).length;
  byId("restore").hidden = byId("erase-removed").hidden = !desk?.removed.length;
  byId("save-games").hidden = !desk?.has_records;
}

/** @param {import("../transport/transport.js").Rooms} rooms @param {import("../transport/transport.js").Transport<any>} transport */
export async function start(rooms, transport) {
  const token = await findHostToken(rooms);
  if (!token) return showFatalError(t("Only the host can do that."));
  const connection = connectToRoom(rooms, "host", token, show, showFatalError);
  const showAgain = () => connection.view && show(connection.view);
  const nextRound = new NextRound(showAgain);
  const handing = offerHandingOver(transport, connection, token);
  const chosen = memberDialog(connection, { move: handing.move, endGame, remove });
  const showAsking = offerAsking(connection, () => nextRound.game);
  const showPlan = offerPlans(transport, connection, { beginLesson, saveSheet });
  offerEnrolling(connection);
  let shown = "";

  /** @param {number} member */
  const nameOf = (member) => namesIn(connection.view ?? { members: [] }).get(member) ?? "";

  /** An ended game cannot go on again, so the server hears of it only after a chance to undo.
   * @param {string} words @param {Parameters<typeof connection.act>[0]} action */
  async function end(words, action) {
    const round = connection.view?.round;
    if ((await afterChanceToUndo(words, UNDO_MS)) && connection.view?.round === round)
      await connection.act(action);
  }

  /** @param {number} member */
  function endGame(member) {
    const round = connection.view?.round ?? 1;
    return end(t("Ending the game of {name}…", { name: nameOf(member) }), {
      type: "end_game",
      member,
      round,
    });
  }

  /** @param {number} member */
  async function remove(member) {
    const words = t("Removing {name}…", { name: nameOf(member) });
    if (await afterChanceToUndo(words, UNDO_MS)) await connection.act({ type: "remove", member });
  }

  async function beginLesson() {
    if (!connection.view || !needsLesson(connection.view)) return;
    await connection.act({ type: "finish" });
    await connection.act({ type: "start_lesson", date: today() });
  }

  /** @param {string} game @param {number} plan */
  async function saveSheet(game, plan) {
    const paper = LETTER_REGIONS.includes(`${new Intl.Locale(navigator.language).region}`) ? "letter" : "a4";
    save(await rooms.sheet(game, { plan: `${plan}`, paper }), `${game}-${plan}.pdf`);
  }

  /** @param {RoomView} view */
  function show(view) {
    nextRound.show(view);
    const hasPoints = isTicked("show-points");
    // Each move brings a view, and changes nothing here.
    const now = `${view.version} ${view.overview?.away} ${hasPoints} ${nextRound.game} ${today()}`;
    if (shown === now) return;
    shown = now;
    showState(view);
    showAsking(view);
    showPlan(view).catch(report);
    showHeldUp(view, { move: handing.move, end: endGame });
    showWooden(view, (member, points) =>
      connection.act({ type: "correct", member, round: view.round, points }).catch(report),
    );
    showUnscored(view, chosen.open);
    chosen.show(view);
    handing.show(view);
    showRoster(view, lookOf(view.overview?.plan ?? nextRound).sides, hasPoints, {
      open: chosen.open,
      setSide: (member, side) => connection.act({ type: "set_side", member, side }).catch(report),
      mark: (member, here) => connection.act({ type: "mark", members: [member], here }).catch(report),
      undoClaim: (member) => connection.act({ type: "undo_claim", member }),
    });
  }

  async function forget() {
    if (page.isClass) await rooms.forgetHost(page.code);
    saveToken(page.code, "host", "");
    return "/rooms";
  }

  /** @param {string} name @param {string} ending */
  const saveFile = async (name, ending) =>
    save(await rooms.file(page.code, token, `${name}.${ending}`), `parlour-${page.code}.${ending}`);
  onClicks({
    "start-lesson": beginLesson,
    "start-round": () => connection.view && connection.act(nextRound.action(connection.view)),
    "end-round": () => end(t("Ending the round…"), { type: "end_round" }),
    "really-finish": () => connection.act({ type: "finish" }),
    "all-here": () => connection.view && connection.act({ type: "mark", members: notHere(connection.view) }),
    restore: () => connection.act({ type: "restore", member: connection.view?.desk?.removed.at(-1) ?? 0 }),
    async "really-erase-removed"() {
      for (const member of connection.view?.desk?.removed ?? [])
        await connection.act({ type: "erase", member });
    },
    "copy-invitation": () => copy(page.invitation),
    "save-workbook": () => saveFile("scores", "xlsx"),
    "save-scores": () => saveFile("scores", "csv"),
    "save-games": () => saveFile("games", "pgn"),
    forget,
    "really-delete": () => rooms.delete(page.code, token).then(forget),
  });
  typed("show-points", HTMLInputElement).checked = false; // a browser may bring a tick back after a reload
  byId("show-points").addEventListener("change", showAgain);
  addEventListener("focus", showAgain);
  byId("lock").addEventListener("change", () =>
    connection.act({ type: "lock", locked: isTicked("lock") !== page.isClass }).catch(report),
  );
}
