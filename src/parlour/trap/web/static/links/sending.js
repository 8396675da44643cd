// What a table has more when its game goes by link: Send, and the words that go with it.
import { storedTable } from "../../../../web/static/model/tables.js";
import { byId, setText } from "../../../../web/static/page/dom.js";
import { onClicks } from "../../../../web/static/page/forms.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { sendLink } from "../../../../web/static/page/sharing.js";
import { Session } from "../../../../web/static/session/session.js";
import { isAsked } from "../panels/controls.js";
import { LinkConnection } from "./connection.js";
import { begin, takeFromFragment } from "./games.js";

/** @import { Transport } from "../shared.js" */

/** @param {import("../shared.js").Session} session */
function stage({ view: { status, state }, mine: [me] }) {
  const { mustSend, isArriving } = storedTable(page.table).link ?? {};
  return { mustSend, isWaiting: status === "playing" && state.turn !== me && !isArriving };
}

/** What is said in place of the table's usual words.
 * @param {import("../shared.js").Session} session @returns {{headline?: string, detail?: string}} */
export function sendingWords(session) {
  const { status, state } = session.view;
  const { mustSend, isWaiting } = stage(session);
  if (mustSend && status === "over") return { detail: t("Tap Send, so that your friend sees how it ended.") };
  if (!isWaiting || isAsked(session)) return {};
  const sent = state.offer ? t("You offer a draw.") : t("When the answer comes, tap its link.");
  if (!mustSend) return { detail: sent };
  return {
    headline: state.moves.length ? t("Send your move") : t("Send the invitation"),
    detail: state.offer ? sent : t("Tap Send, and choose who gets the link."),
  };
}

/** @param {import("../shared.js").Session} session */
function showSending(session) {
  const { mustSend, isWaiting } = stage(session);
  const send = byId("send-link");
  send.hidden = !(mustSend || isWaiting) || isAsked(session);
  send.className = mustSend ? "primary beckoning" : "tool";
  setText(byId("send-words"), mustSend ? t("Send") : t("Send again"));
  byId("open-link").hidden = !isWaiting || Boolean(mustSend) || send.hidden;
  byId("resign").hidden = Boolean(mustSend);
  byId("take-back").hidden ||= !session.view.state.may_take_back;
  byId("rematch").classList.toggle("primary", !mustSend);
}

/** @param {Transport} transport @param {() => void} show
 * @returns {import("../shared.js").Session} One that also shows the ways to send. */
export function linkedSession(transport, show) {
  takeFromFragment(page.table);
  /** @type {LinkConnection} */
  let connection;
  /** @type {Transport["follow"]} */
  const follow = (table, token, onChange) => {
    connection = new LinkConnection(transport, table, token, onChange);
    return connection;
  };
  const session = new Session({ ...transport, follow }, () => {
    show();
    if (session.view) showSending(session);
  });
  onClicks({
    async "send-link"() {
      connection.checkIsCurrent();
      const code = connection.link?.code ?? "";
      const name = { name: session.name(connection.seat) };
      const text =
        session.view.status === "over"
          ? t("Our game of Trap is over.")
          : t("{name} plays Trap with you. Your turn!", name);
      if (await sendLink("trap", code, text)) await connection.markSent(code);
    },
  });
  session.again = async (options) => {
    const { link, seat } = connection;
    const next = await transport.ask("trap/link/rematch", {
      code: link?.code ?? "",
      seat,
      options: options ?? {},
    });
    return begin(transport, next, 1 - seat);
  };
  return session;
}
