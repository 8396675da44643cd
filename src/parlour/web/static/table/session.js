import { byId, setText } from "../shared/dom.js";
import { announce, once, report } from "../shared/notices.js";
import { page, t } from "../shared/words.js";
import { Link } from "./link.js";
import { Lobby } from "./lobby.js";
import { keep, kept, nameOf, summary } from "./seats.js";

/** This page's place at a table: no seat, one, or several when people share the screen.
 * @template State */
export class Session {
  /** @type {Link[]} */ links = [];
  /** @type {import("./seats.js").View<State>} */ view = /** @type {any} */ (null);
  /** @type {number[]} */ mine = [];
  /** @type {number[]} */ away = [];
  /** @type {() => object} */ rematchOptions = () => ({});
  #title = document.title;
  #shown = "";
  #lobby = new Lobby(this);

  /** @param {() => void} render */
  constructor(render) {
    this.render = render;
    this.#takeSeatsFromAddress();
    addEventListener("hashchange", () => this.#takeSeatsFromAddress());
    byId("rematch").addEventListener(
      "click",
      once(() => this.#rematch()),
    );
  }

  #takeSeatsFromAddress() {
    const given = new URLSearchParams(location.hash.slice(1)).getAll("seat");
    if (given.length) {
      keep(page.table, { tokens: [...new Set([...kept(page.table).tokens, ...given])] });
      history.replaceState(null, "", location.pathname);
    }
    this.connect();
  }

  connect() {
    const { tokens } = kept(page.table);
    for (const token of tokens.length ? tokens : [null]) {
      if (!this.links.some((link) => link.token === token))
        this.links.push(new Link(page.table, token, () => this.#update()));
    }
  }

  /** @param {number} seat */
  linkOf(seat) {
    return this.links.find((link) => link.view?.you === seat) ?? this.links[0];
  }

  now() {
    return this.links[0].now();
  }

  /** Resolves to whether the table accepted it. @param {number} seat @param {object} action */
  async act(seat, action) {
    try {
      await this.linkOf(seat).act(action);
      return true;
    } catch (fault) {
      report(fault);
      this.render();
      return false;
    }
  }

  /** @param {number} seat */
  name(seat) {
    return nameOf(this.view.seats[seat]);
  }

  /** @param {boolean} isMyTurn */
  showTurn(isMyTurn) {
    document.title = isMyTurn ? `● ${t("Your turn")} · ${this.#title}` : this.#title;
  }

  #showTrouble() {
    const troubles = this.links.map((link) => {
      if (link.end || link.delay) return link.end?.message ?? link.delay;
      if (link.isCut) return t("The connection is lost. Reconnecting…");
      return link.pong?.stored === false
        ? t("The server cannot save just now. This page may be out of date.")
        : "";
    });
    setText(byId("trouble"), troubles.find(Boolean) ?? "");
  }

  #dropRefusedSeats() {
    const refused = this.links.find((link) => link.end?.code === "bad_token");
    if (!refused) return;
    report(refused.end);
    keep(page.table, { tokens: kept(page.table).tokens.filter((token) => token !== refused.token) });
    this.links = this.links.filter((link) => link !== refused);
    this.connect();
  }

  #update() {
    this.#dropRefusedSeats();
    this.#showTrouble();
    const views = this.links.flatMap((link) => link.view ?? []);
    if (views.length < this.links.length) return;
    const before = this.view;
    this.view = views.reduce((newest, view) => (view.version > newest.version ? view : newest));
    this.mine = views.flatMap((view) => view.you ?? []).sort();
    this.away = (this.links[0].pong?.away ?? []).filter((seat) => !this.mine.includes(seat));
    const busy = this.links.map((link) => [link.view?.version, link.unanswered.length, link.pong?.warm]);
    const shown = JSON.stringify([this.mine, this.away, busy]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    if (this.mine.length && before?.status !== this.view.status)
      keep(page.table, { ...summary(this.view), seen: Date.now() });
    this.#lobby.render();
    this.#showRematch(Boolean(before && !before.rematch));
    this.render();
  }

  /** @param {boolean} isNews */
  #showRematch(isNews) {
    const { status, rematch } = this.view;
    const button = byId("rematch");
    button.hidden = status !== "over" || !(this.mine.length || rematch);
    const fresh = this.view.seats.length > 1 ? t("Rematch") : t("Play again");
    setText(button, rematch ? t("Go to the rematch") : fresh);
    button.classList.toggle("beckoning", Boolean(rematch));
    if (rematch && isNews) announce(t("A rematch is waiting."));
  }

  async #rematch() {
    const action = { type: "rematch", ...this.rematchOptions() };
    if (!this.view.rematch && !(await this.act(this.mine[0], action))) return;
    const { tokens, adapts } = kept(page.table);
    if (tokens.length) keep(`${this.view.rematch}`, { tokens, adapts });
    return `/t/${this.view.rematch}`;
  }
}
