// A challenge has arrived, or the answer to one.
import { myTables } from "../../../../web/static/model/tables.js";
import { byId } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { render } from "../../../../web/static/page/render.js";
import { askWhoPlays, listenForLinks, tell } from "../../../../web/static/panels/link_arrival.js";
import { figure, personLook } from "../../../../web/static/players/faces.js";
import { reactionPicture, showsReactions } from "../../../../web/static/players/reactions.js";
import { playChallenge, playNewChallenge } from "../challenge.js";
import { comparison, nameIn, scoreOf, verdict } from "../panels/challenge_result.js";

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  listenForLinks(async (code) => {
    render(byId("link-result"));
    const challenge = await transport.ask("ubongo/challenge/read", { code });
    const { terms, runs, reaction } = challenge;
    const { player } = runs[runs.length - 1];
    const pictures = [
      figure(personLook(player), "cheer"),
      ...(reaction && showsReactions() ? [reactionPicture(reaction, player.animal)] : []),
    ];
    const another = {
      id: "new-challenge",
      words: t("A new challenge"),
      work: () => playNewChallenge(transport),
    };
    if (runs.length > 1) {
      tell(
        pictures.slice(1),
        verdict(challenge),
        t("{name} has raced your Ubongo cards.", { name: nameIn(runs[1]) }),
        [another],
      );
      return render(byId("link-result"), comparison(challenge));
    }
    const [id, table] = myTables().find(([, each]) => each.challenge?.number === terms.challenge) ?? [];
    if (id) {
      const toGame = { id: "to-game", words: t("Go to the game"), work: () => transport.addressOf(id) };
      const [title, words] = table?.challenge?.raced
        ? [t("You have opened this link before"), t("Only your first try counts.")]
        : [t("This is your own link"), t("Send it to a friend, who can then race you.")];
      return tell(pictures, title, words, [toGame, another]);
    }
    const title = t("{name} challenges you to Ubongo!", { name: nameIn(runs[0]) });
    tell(pictures, title, `${scoreOf(runs[0])}. ${t("Can you beat that on the same cards?")}`);
    askWhoPlays(runs[0].player.animal, () => playChallenge(transport, terms, challenge.code));
  });
}
