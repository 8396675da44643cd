// Telling a player what became of their offer, also when it was answered while they were away.
import { mine } from "../../../../web/static/model/player_data.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { toast } from "../../../../web/static/page/notices.js";

/** @param {import("../shared.js").Session} session */
export function followOffer(session) {
  const { state, status } = session.view;
  const draft = `offer ${page.table}`;
  /** @type {{seat: number, plies: number} | undefined} */
  const asked = mine().draft(draft);
  const standing =
    session.mine.length && state.offer ? { seat: state.offer.seat, plies: state.moves.length } : undefined;
  if (JSON.stringify(asked) === JSON.stringify(standing)) return;
  mine().saveDraft(draft, standing);
  if (!asked || standing || status !== "playing") return;
  if (state.moves.length < asked.plies) toast(t("The move is taken back."));
  else toast(t("The offer is off. The game goes on."));
}
