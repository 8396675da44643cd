import { byId, setText } from "../../../../web/static/page/dom.js";
import { t } from "../../../../web/static/page/i18n.js";
import { html, render } from "../../../../web/static/page/render.js";
import { Session } from "../../../../web/static/session/session.js";

export function start(transport) {
  const session = new Session(transport, () => {
    const { state, status } = session.view;
    const disabled = status !== "playing" || !session.mine.includes(state.turn);
    const button = (count) =>
      html(
        "button",
        { "data-key": count, disabled, onclick: () => session.act(state.turn, { type: "take", count }) },
        `${count}`,
      );
    setText(byId("headline"), t("Matches left: {count}", { count: state.matches }));
    render(byId("takes"), ...[1, 2, 3].map(button));
  });
}
