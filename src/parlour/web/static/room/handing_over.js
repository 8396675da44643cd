// Links and tickets that move a member, the wall or the host to another device.
import { namesIn } from "../model/rooms.js";
import { byId, setText, typed } from "../page/dom.js";
import { save } from "../page/download.js";
import { onClicks, valueIn } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { copy, toast } from "../page/notices.js";
import { qrPicture } from "../page/qr_code.js";
import { render } from "../page/render.js";

/** @import { RoomConnection, Transport } from "../transport/transport.js" */

/** @param {Transport<any>} transport @param {RoomConnection} connection @param {string} token The host's. */
export function offerHandingOver(transport, connection, token) {
  const dialog = typed("handing-over", HTMLDialogElement);
  const hostLink = `${page.invitation}/host#token=${token}`;
  /** The ticket that is on the screen. @type {{member: number, ticket: string} | null} */
  let handed = null;

  /** @param {string} link @param {string} words */
  async function handOver(link, words, ticket = "") {
    handed = null;
    typed("hand-secret", HTMLDetailsElement).open = link !== hostLink;
    typed("hand-link", HTMLInputElement).value = link;
    setText(byId("hand-words"), words);
    setText(byId("hand-ticket"), ticket);
    render(byId("hand-code"), qrPicture(await transport.codeFor(link), t("The link as a QR code")));
    dialog.showModal();
  }

  function saveKey() {
    const words = t(
      "This opens your class. If the address has changed, choose “Play as a class”, and paste it where the code goes.",
    );
    const text = `${connection.view?.lesson?.title}\n\n${words}\n\n${hostLink}\n`;
    save(new Blob([text], { type: "text/plain;charset=utf-8" }), `parlour-${page.code}-key.txt`);
  }

  onClicks({
    "move-room": () =>
      handOver(hostLink, t("Open this on the other device. Keep it private: whoever has it is the host.")),
    "move-wall": () =>
      handOver(
        `${page.invitation}/wall#token=${connection.view?.desk?.wall}`,
        t("Open this on the projector’s computer. It can only watch."),
      ),
    "copy-hand-link": () => copy(valueIn("hand-link")),
    "save-key": saveKey,
  });

  return {
    /** @param {number} member */
    async move(member) {
      if (!connection.view?.desk?.tickets[member]) await connection.act({ type: "move", member });
      const ticket = (await transport.rooms?.view(page.code, token))?.desk?.tickets[member];
      const words = t(
        "Scan this on the new device. Or type the room’s code there, choose “I have a ticket”, and type:",
      );
      if (!ticket) return;
      await handOver(`${page.invitation}#ticket=${ticket}`, words, ticket);
      handed = { member, ticket };
    },
    /** Puts a used ticket away. @param {import("../types.js").RoomView} view */
    show(view) {
      if (!handed || view.desk?.tickets[handed.member] === handed.ticket) return;
      const name = namesIn(view).get(handed.member);
      dialog.close();
      if (name) toast(t("{name} is on the new device.", { name }));
      handed = null;
    },
  };
}
