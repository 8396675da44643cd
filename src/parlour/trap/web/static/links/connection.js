// A table's connection for a game by link. The services judge each action, and the player's records keep the game.
import { Refusal } from "../../../../web/static/model/refusal.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { flushed } from "../../../../web/static/model/store.js";
import { storedTable } from "../../../../web/static/model/tables.js";
import { pause } from "../../../../web/static/model/time.js";
import { t } from "../../../../web/static/page/i18n.js";
import { navigate } from "../../../../web/static/page/navigation.js";
import { fragmentFor, saveLink, seatsOf } from "./games.js";

/** @import { Transport } from "../shared.js" */
/** @import { Contract, LinkView, TrapView } from "../types.js" */

/** Long enough to take in the board before the move. */
const BEFORE_MOVE_MS = 900;

export class LinkConnection {
  /** @type {TrapView | null} */ view = null;
  /** @type {Refusal | null} */ end = null;
  /** What the view shows. @type {LinkView | null} */ link = null;
  pong = null;
  isBusy = false;
  isDisconnected = false;
  delay = "";
  /** @type {Promise<unknown>} */ #turns;

  /** @param {Transport} transport @param {string} table @param {string | null} token @param {() => void} onChange */
  constructor(transport, table, token, onChange) {
    this.transport = transport;
    this.table = table;
    this.token = token;
    this.onChange = onChange;
    this.seat = storedTable(table).seat ?? 0;
    this.#turns = Promise.resolve().then(() => this.#load());
    // The answer may have been opened in another tab, or on another of the family's devices.
    for (const news of ["visibilitychange", "focus", "revisited"])
      addEventListener(news, () => this.#inTurn(() => this.#load()));
  }

  now() {
    return 0;
  }

  /** Whether this tab shows the game as it is stored. */
  get #isCurrent() {
    return this.link?.code === storedTable(this.table).link?.code;
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#turns.then(work);
    this.#turns = done.catch(() => {});
    return done;
  }

  /** @param {LinkView} link @param {LinkView["state"] | null} before */
  #show(link, before = null) {
    const { version = 0, code, sent } = storedTable(this.table).link ?? {};
    const [{ sender, reaction }, winners] = [link, before ? null : link.winners];
    this.link = link;
    this.view = {
      id: this.table,
      game: "trap",
      version,
      status: winners ? "over" : "playing",
      seats: seatsOf(link),
      you: this.seat,
      winners: winners ?? [],
      state: { ...(before ?? link.state), may_take_back: Boolean(sent) && sent !== code },
      options: link.options,
      host: null,
      rematch: null,
      now: 0,
      created: null,
      reactions: reaction && !before ? [{ seat: sender, reaction, at: 0, count: 1 }] : null,
    };
    this.onChange();
  }

  /** @param {string} code */
  #read(code) {
    return this.transport.ask("trap/link/read", { code, seat: this.seat });
  }

  async #load() {
    const stored = storedTable(this.table).link;
    if (this.#isCurrent && this.link) return this.#show(this.link);
    try {
      const message = t("This browser does not have that game. Open its latest link.");
      if (!stored) throw new Refusal({ code: "not_found", message });
      const onDelay = (/** @type {Refusal} */ refusal) => {
        this.delay = refusal.message;
        this.onChange();
      };
      const link = await withRetries(() => this.#read(stored.code), onDelay);
      this.delay = "";
      if (stored.isArriving && link.before && !this.view) {
        this.#show(link, link.before);
        await pause(BEFORE_MOVE_MS);
      }
      if (stored.isArriving && storedTable(this.table).link?.code === stored.code)
        saveLink(link, this.seat, stored.sent);
      this.#show(link);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.end = error;
      this.onChange();
    }
  }

  /** @param {LinkView} link @param {string} sent */
  async #keep(link, sent) {
    saveLink(link, this.seat, sent);
    await flushed();
    navigate.replaceState(null, fragmentFor(this.table));
    this.isBusy = false;
    this.#show(link);
  }

  /** Throws if the game has gone on in another tab, and then shows it as it is. */
  checkIsCurrent() {
    if (this.#isCurrent) return;
    this.#inTurn(() => this.#load());
    throw new Refusal({ code: "against_rules", message: t("The game has gone on meanwhile.") });
  }

  /** @param {string} code The one that went. */
  markSent(code) {
    return this.#inTurn(async () => {
      if (this.#isCurrent && this.link) await this.#keep(this.link, code);
    });
  }

  /** @param {any} action @param {string} code @param {string} sent */
  #after({ type, reaction, move, kind }, code, sent) {
    const game = { code, seat: this.seat };
    if (type === "ask_takeback") return this.#read(sent);
    if (type === "react") return this.transport.ask("trap/link/react", { ...game, reaction });
    return this.transport.ask("trap/link/act", { ...game, action: { type, move, kind } });
  }

  /** @param {Contract["action"] | {type: string}} action */
  act(action) {
    this.isBusy = true;
    return this.#inTurn(async () => {
      try {
        const { code = "", sent = "" } = storedTable(this.table).link ?? {};
        this.checkIsCurrent();
        await this.#keep(await this.#after(action, code, sent), sent);
      } finally {
        this.isBusy = false;
      }
    });
  }
}
