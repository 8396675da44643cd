// The host's own page: the rounds, the members, and what to take home. It may be on the projector, so points
// and the host's link show only when asked for.
import { saveToken } from "../model/rooms.js";
import { byId, setText, typed } from "../page/dom.js";
import { save } from "../page/download.js";
import { isTicked, onClicks, valueIn } from "../page/forms.js";
import { counted, page, t } from "../page/i18n.js";
import { copy, report, toast } from "../page/notices.js";
import { once } from "../page/once.js";
import { qrPicture } from "../page/qr_code.js";
import { render } from "../page/render.js";
import { afterChanceToUndo } from "../page/undo.js";
import { cleanName } from "../players/names.js";
import { isPlaying, showHeldUp, showResults } from "./games.js";
import { sharedTotal, stateInWords } from "./pictures.js";
import { showRoster } from "./roster.js";
import { connectToRoom, findToken, showFatalError } from "./session.js";

/** @import { RoomView } from "../types.js" */

const UNDO_MS = 5000;

/** @param {import("../transport/transport.js").Rooms} rooms @param {import("./start.js").RoomLook} look
 * @param {(text: string) => Promise<string[]>} codeFor */
export function start(rooms, look, codeFor) {
  const token = findToken("host");
  if (!token) return showFatalError(t("Only the host can do that."));
  const [memberDialog, linkDialog] = ["member", "handing-over"].map((id) => typed(id, HTMLDialogElement));
  const connection = connectToRoom(rooms, "host", token, show, showFatalError);
  let chosen = 0;
  let shown = "";
  /** The ticket that is on the screen. @type {{member: number, ticket: string} | null} */
  let handed = null;

  /** @param {string} link @param {string} words */
  async function handOver(link, words, ticket = "") {
    handed = null;
    typed("hand-secret", HTMLDetailsElement).open = !link.includes("/host#");
    typed("hand-link", HTMLInputElement).value = link;
    setText(byId("hand-words"), words);
    setText(byId("hand-ticket"), ticket);
    render(byId("hand-code"), qrPicture(await codeFor(link), t("The link as a QR code")));
    linkDialog.showModal();
  }

  /** @param {number} member */
  const nameOf = (member) => connection.view?.members.find((each) => each.member === member)?.name ?? "";

  /** @param {number} member */
  function open(member) {
    chosen = member;
    typed("member-name", HTMLInputElement).value = nameOf(member);
    typed("correcting", HTMLDetailsElement).open = false;
    if (connection.view) showChosen(connection.view);
    memberDialog.showModal();
  }

  /** @param {RoomView} view */
  function showChosen(view) {
    byId("end-game").hidden = !isPlaying(view, chosen);
    showResults(view, chosen, (round, points) =>
      connection.act({ type: "correct", member: chosen, round, points }).catch(report),
    );
  }

  /** @param {number} member */
  async function move(member) {
    if (!connection.view?.desk?.tickets[member]) await connection.act({ type: "move", member });
    const ticket = (await rooms.view(page.code, `${token}`)).desk?.tickets[member];
    const words = t(
      "Scan this on the new device. Or type the room’s code there, choose “I have a ticket”, and type:",
    );
    if (!ticket) return;
    await handOver(`${page.invitation}#ticket=${ticket}`, words, ticket);
    handed = { member, ticket };
  }

  /** @param {RoomView} view */
  function putUsedTicketAway({ desk }) {
    if (!handed || desk?.tickets[handed.member] === handed.ticket) return;
    linkDialog.close();
    if (nameOf(handed.member)) toast(t("{name} is on the new device.", { name: nameOf(handed.member) }));
    handed = null;
  }

  /** An ended game cannot go on again, so the server hears of it only after a chance to undo.
   * @param {string} words @param {Parameters<typeof connection.act>[0]} action */
  async function end(words, action) {
    const round = connection.view?.round;
    if ((await afterChanceToUndo(words, UNDO_MS)) && connection.view?.round === round)
      await connection.act(action);
  }

  /** @param {number} member */
  const endGame = (member) =>
    end(t("Ending the game of {name}…", { name: nameOf(member) }), {
      type: "end_game",
      member,
      round: connection.view?.round ?? 1,
    });

  /** @param {number} member */
  async function remove(member) {
    const words = t("Removing {name}…", { name: nameOf(member) });
    if (await afterChanceToUndo(words, UNDO_MS)) await connection.act({ type: "remove", member });
  }

  /** @param {RoomView} view */
  function show(view) {
    const { status, members, overview, desk, version } = view;
    const hasPoints = isTicked("show-points");
    // Each move brings a view, and changes nothing here.
    if (shown === `${version} ${overview?.away} ${hasPoints}`) return;
    shown = `${version} ${overview?.away} ${hasPoints}`;
    byId("inside").hidden = false;
    setText(byId("headline"), stateInWords(view));
    const left = overview?.boards.filter(({ points }) => !points).length;
    const parts = [
      counted("{count} player", "{count} players", members.length),
      left && t("Games still going: {count}", { count: left }),
    ];
    setText(byId("detail"), parts.filter(Boolean).join(" · "));
    setText(byId("terms"), look.terms(view.options).join(" · "));
    render(byId("results"), sharedTotal(view));
    byId("starting").hidden = status === "playing" || status === "over";
    typed("start-round", HTMLButtonElement).disabled = !members.length;
    byId("end-round").hidden = status !== "playing";
    byId("finish").hidden = status === "over" || !view.round;
    typed("lock", HTMLInputElement).checked = view.locked;
    typed("to-wall", HTMLAnchorElement).href = `/r/${page.code}/wall#token=${desk?.wall}`;
    byId("nobody").hidden = members.length > 0;
    byId("roll").hidden = !members.length;
    byId("restore").hidden = !desk?.removed.length;
    showHeldUp(view, { move, end: endGame });
    showChosen(view);
    putUsedTicketAway(view);
    showRoster(view, look.sides, hasPoints, {
      open,
      setSide: (member, side) => connection.act({ type: "set_side", member, side }).catch(report),
    });
  }

  /** @param {string} name @param {string} ending */
  const saveFile = async (name, ending) =>
    save(await rooms.file(page.code, token, `${name}.${ending}`), `parlour-${page.code}.${ending}`);
  onClicks({
    "start-round": () =>
      connection.act({ type: "start_round", seconds: Number(valueIn(`${page.game}-round-time`)) || null }),
    "end-round": () => end(t("Ending the round…"), { type: "end_round" }),
    "end-game": () => void endGame(chosen).catch(report),
    "really-finish": () => connection.act({ type: "finish" }),
    "remove-member": () => void remove(chosen).catch(report),
    restore: () => connection.act({ type: "restore", member: connection.view?.desk?.removed.at(-1) ?? 0 }),
    "move-member": () => move(chosen),
    "move-room": () =>
      handOver(
        `${page.invitation}/host#token=${token}`,
        t("Open this on the other device. Keep it private: whoever has it is the host."),
      ),
    "move-wall": () =>
      handOver(
        `${page.invitation}/wall#token=${connection.view?.desk?.wall}`,
        t("Open this on the projector’s computer. It can only watch."),
      ),
    "copy-invitation": () => copy(page.invitation),
    "copy-hand-link": () => copy(valueIn("hand-link")),
    "save-workbook": () => saveFile("scores", "xlsx"),
    "save-scores": () => saveFile("scores", "csv"),
    async "really-delete"() {
      await rooms.delete(page.code, token);
      saveToken(page.code, "host", "");
      return "/rooms";
    },
  });
  document.getElementById("save-games")?.addEventListener(
    "click",
    once(() => saveFile("games", "pgn")),
  );
  typed("show-points", HTMLInputElement).checked = false; // a browser may bring a tick back after a reload
  byId("show-points").addEventListener("change", () => connection.view && show(connection.view));
  byId("lock").addEventListener("change", () =>
    connection.act({ type: "lock", locked: isTicked("lock") }).catch(report),
  );
  byId("rename").addEventListener(
    "submit",
    once(async () => {
      await connection.act({ type: "rename", member: chosen, name: cleanName(valueIn("member-name")) });
      memberDialog.close();
    }),
  );
}
