// A link has arrived. Most lead straight to the board, and any other says what it is.
import { mine } from "../../../../web/static/model/player_data.js";
import { profiles, switchTo } from "../../../../web/static/model/profiles.js";
import { seatHoldersOf, storedTable } from "../../../../web/static/model/tables.js";
import { t } from "../../../../web/static/page/i18n.js";
import { askWhoPlays, listenForLinks, myself, tell } from "../../../../web/static/panels/link_arrival.js";
import { figure, personLook } from "../../../../web/static/players/faces.js";
import { smallBoard } from "../board/pictures.js";
import { routeToLinked, saveLink, seatsOf, tableOf } from "../links/games.js";
import { PASS } from "../model/squares.js";
import { terms } from "../panels/status.js";

/** @import { LinkView } from "../types.js" */

/** @param {string} name */
const playerNamed = (name) => profiles().find((each) => name && each.getSetting("name", "") === name);

/** @param {LinkView} link */
const pictures = ({ players, sender, state }) => [
  figure(personLook(players[sender]), "cheer"),
  smallBoard(state.fen, { move: state.moves.findLast((move) => move !== PASS), side: 1 - sender }),
];

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  /** @param {LinkView} link @param {number} seat */
  async function keep({ code }, seat) {
    const link = await transport.ask("trap/link/read", { code, seat, person: myself() });
    saveLink(link, seat, link.code, link.sender !== seat);
    return routeToLinked(transport, tableOf(link));
  }

  /** @param {LinkView} link @param {number} seat @param {() => unknown} work */
  function tellOwn(link, seat, work) {
    const { name } = link.players[1 - seat];
    const words = name
      ? t("Send it to {name}, and open the link that comes back.", { name })
      : t("Send it to your friend, and open the link that comes back.");
    tell(pictures(link), t("This is your own link"), words, [
      { id: "to-game", words: t("Go to the game"), work },
    ]);
  }

  /** @param {LinkView} link */
  function meetNewGame(link) {
    const { players, sender } = link;
    const [receiver, author] = [1 - sender, sender].map((seat) => playerNamed(players[seat].name));
    if (receiver) switchTo(receiver);
    // This device may have sent it from another address, such as its server's.
    if (!receiver && players[1 - sender].name && author?.slot === mine().slot)
      return tellOwn(link, sender, () => keep(link, sender));
    if (players[1 - sender].name || link.winners) return keep(link, 1 - sender);
    const title = t("{name} invites you to Trap", { name: seatsOf(link)[sender].name });
    tell(
      pictures(link),
      title,
      `${terms(link.options).join(" · ")}. ${t("After each move, you send a link back.")}`,
    );
    askWhoPlays(players[sender].animal, () => keep(link, 1 - sender));
  }

  /** @param {LinkView} link @param {number} seat @param {string[]} known */
  async function meetKnownGame(link, seat, known) {
    const { relation } = await transport.ask("trap/link/read", { code: link.code, seat, known });
    const toGame = () => routeToLinked(transport, tableOf(link));
    const own = { id: "to-game", words: t("Go to the game"), work: toGame };
    const theirs = { id: "take-link", words: t("Go on from this link"), work: () => keep(link, seat) };
    const isOwn = link.sender === seat;
    if (isOwn && (relation === "same" || relation === "older")) return tellOwn(link, seat, toGame);
    if (relation === "same")
      return tell(pictures(link), t("You have opened this link before"), t("There is nothing new in it."), [
        own,
      ]);
    if (relation === "older")
      return tell(pictures(link), t("This is an old link"), t("The game has gone on since it was sent."), [
        own,
      ]);
    if (relation === "changed") {
      const words = t(
        "Its moves or players are not those that this device remembers. Nothing has changed here.",
      );
      return tell(pictures(link), t("This link does not match your game"), words, [
        { ...own, words: t("Keep my game") },
        theirs,
      ]);
    }
    if (isOwn) {
      const ways = seatsOf(link).map(({ name }, each) => ({
        id: `as-${each}`,
        words: t("I am {name}", { name }),
        work: () => keep(link, each),
      }));
      return tell(pictures(link), t("Who is playing?"), t("This game has gone on somewhere else."), ways);
    }
    if (relation === "newer") return keep(link, seat);
    const words = t(
      "It holds moves in your name that this device has not seen. If you played them somewhere else, go on.",
    );
    tell(pictures(link), t("This link is further on"), words, [theirs, { ...own, words: t("Keep my game") }]);
  }

  listenForLinks(async (code) => {
    const link = await transport.ask("trap/link/read", { code });
    const table = tableOf(link);
    const holders = seatHoldersOf(table);
    const holder = holders.find((each) => storedTable(table, each).seat !== link.sender) ?? holders.at(0);
    // Two who share a device may play each other, so an invitation is also open to its sender's sister.
    const isInvitation = holder?.slot !== mine().slot && !link.players[1 - link.sender].name;
    if (!holder || (isInvitation && storedTable(table, holder).seat === link.sender))
      return meetNewGame(link);
    if (holder.slot !== mine().slot) switchTo(holder);
    const { seat = 0, link: known } = storedTable(table);
    return meetKnownGame(
      link,
      seat,
      [...new Set([known?.code, known?.sent])].flatMap((each) => each || []),
    );
  });
}
