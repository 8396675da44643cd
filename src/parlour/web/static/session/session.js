import { roomRoute } from "../model/current_room.js";
import { recordResult } from "../model/results.js";
import { flushed, isLostOnLeaving } from "../model/store.js";
import { ownToken, saveTable, saveTokens, saveView, seatHoldersOf, storedTable } from "../model/tables.js";
import { setBusy, whileBusy } from "../page/busy_indicator.js";
import { byId, setText } from "../page/dom.js";
import { page, t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { navigate } from "../page/navigation.js";
import { announce, report, toast } from "../page/notices.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { Lobby } from "../panels/lobby.js";
import { computerFace, face, figure, seatLook, sittersAt } from "../players/faces.js";
import { namesOf } from "../players/names.js";
import { outfitOf } from "../players/outfit.js";
import { requestPersistentStorage } from "../players/persistence.js";
import { refreshMyTables } from "../players/refresh.js";
import { routeTo } from "../players/seats.js";
import { Outbox } from "./outbox.js";

/** @import { TableConnection, Game, Transport } from "../transport/transport.js" */

/** This page's place at a table: no seat, one, or several when people share the screen.
 * @template {Game} G */
export class Session {
  /** @type {TableConnection<G>[]} */ connections = [];
  /** @type {G["view"]} */ view = /** @type {any} */ (null);
  /** @type {number[]} */ mine = [];
  /** @type {number[]} */ away = [];
  /** A new level for a rematch's computers. @type {() => number | null} */ rematchLevel = () => null;
  /** The options that a rematch changes. @type {() => Record<string, unknown> | null} */ rematchOptions =
    () => null;
  /** Where the game stands, to tell whether an action is still meant. */ moment = () =>
    `${this.view.version}`;
  /** What a guest should know of the table's options. @type {() => string[]} */ terms = () => [];
  /** For a game that is better played again at a new table: its address.
   * @type {((options: Record<string, unknown> | null) => unknown) | undefined} */ again;
  /** By seat, the players of this device. */ sitters = sittersAt(page.table);
  #title = document.title;
  #lobby = new Lobby(this);
  #outbox = new Outbox(page.table);

  /** @param {Transport<G>} transport @param {() => void} show Called whenever there is news. */
  constructor(transport, show) {
    this.transport = transport;
    this.show = show;
    this.#takeSeatsFromAddress();
    addEventListener("hashchange", () => this.#takeSeatsFromAddress());
    byId("rematch").addEventListener(
      "click",
      once(() => this.rematch()),
    );
  }

  #takeSeatsFromAddress() {
    const given = new URLSearchParams(location.hash.slice(1));
    if (given.has("seat")) {
      saveTokens(page.table, given.getAll("seat"));
      if (given.has("adapts")) saveTable(page.table, { adapts: true });
      flushed().then(() => navigate.replaceState(null, ""));
    } else if (history.state?.tokens) {
      saveTokens(page.table, history.state.tokens);
    }
    if (page.isInRoom && storedTable(page.table).tokens.length) saveTable(page.table, { isInRoom: true });
    this.connect();
  }

  /** This may be the rematch of a table that we left before it was asked for. */
  async #lookForMySeat() {
    if (!this.view.seats.some((seat) => seat.name && !seat.ready)) return;
    await refreshMyTables(this.transport);
    this.connect();
  }

  connect() {
    const { tokens } = storedTable(page.table);
    // Where the browser keeps nothing, its history still holds the seats through a reload.
    flushed().then(() => isLostOnLeaving() && navigate.replaceState({ tokens }));
    setBusy(this, !this.view);
    for (const token of tokens.length ? tokens : [null]) {
      if (!this.connections.some((connection) => connection.token === token))
        this.connections.push(this.transport.follow(page.table, token, () => this.#update()));
    }
  }

  /** @param {number} seat */
  connectionOf(seat) {
    return this.connections.find((connection) => connection.view?.you === seat) ?? this.connections[0];
  }

  now() {
    return this.connections[0].now();
  }

  /** Resolves to whether the table accepted it. @param {number} seat @param {Parameters<TableConnection<G>["act"]>[0]} action */
  async act(seat, action) {
    try {
      const send = (/** @type {typeof action} */ named) => this.connectionOf(seat).act(named);
      await whileBusy(
        this.transport.isOnDevice ? send(action) : this.#outbox.deliver(seat, this.moment(), action, send),
      );
      return true;
    } catch (error) {
      report(error);
      this.show();
      return false;
    }
  }

  /** @param {number} seat */
  name(seat) {
    return namesOf(this.view.seats, this.view.game)[seat];
  }

  /** @param {number} seat @param {import("../players/faces.js").Mood} [mood] */
  face(seat, mood) {
    return face(this.look(seat), mood);
  }

  /** @param {number} seat @param {import("../players/faces.js").Mood} [mood] */
  figure(seat, mood) {
    return figure(this.look(seat), mood);
  }

  /** @param {number} seat */
  look(seat) {
    return seatLook(this.view.game, this.view.seats[seat], this.sitters.get(seat));
  }

  /** For a player of this device, what they wear now. @param {number} seat @returns {import("../players/outfit.js").Outfit} */
  outfit(seat) {
    const sitter = this.sitters.get(seat);
    return sitter ? outfitOf(sitter) : (this.view.seats[seat].outfit ?? {});
  }

  /** Each player at this screen keeps the table, and the result of their own seat. @param {boolean} wasPlaying */
  #save(wasPlaying) {
    for (const profile of seatHoldersOf(page.table)) {
      const token = ownToken(storedTable(page.table, profile));
      const seat = this.connections.find((connection) => connection.token === token)?.view?.you ?? null;
      if (
        seat === null &&
        !storedTable(page.table, profile).tokens.includes(`${this.connections.at(-1)?.token}`)
      )
        continue;
      saveView(this.view, { seat: seat ?? undefined, isNews: undefined }, profile);
      recordResult(this.view, profile, wasPlaying);
    }
    this.sitters = sittersAt(page.table);
    if (this.view.status === "over") requestPersistentStorage();
  }

  /** @param {boolean} isMyTurn */
  showTurn(isMyTurn) {
    document.title = isMyTurn ? `● ${t("Your turn")} · ${this.#title}` : this.#title;
  }

  #showTrouble() {
    const troubles = this.connections.map((connection) => {
      if (connection.end || connection.delay) return connection.end?.message ?? connection.delay;
      if (connection.isDisconnected) return t("The connection is lost. Reconnecting…");
      return connection.pong?.stored === false
        ? t("The server cannot save just now. This page may be out of date.")
        : "";
    });
    setText(byId("trouble"), troubles.find(Boolean) ?? "");
  }

  #dropRefusedSeats() {
    const refused = this.connections.find((connection) => connection.end?.code === "bad_token");
    if (!refused) return;
    report(refused.end);
    saveTable(page.table, {
      tokens: storedTable(page.table).tokens.filter((token) => token !== refused.token),
    });
    this.connections = this.connections.filter((connection) => connection !== refused);
    this.connect();
  }

  #update() {
    this.#dropRefusedSeats();
    this.#showTrouble();
    const views = this.connections.flatMap((connection) => connection.view ?? []);
    setBusy(
      this,
      views.length < this.connections.length && !this.connections.some((connection) => connection.end),
    );
    if (views.length < this.connections.length) return;
    const [before, seatsBefore] = [this.view, this.mine.length];
    this.view = views.reduce((newest, view) => (view.version > newest.version ? view : newest));
    this.mine = views.flatMap((view) => view.you ?? []).sort();
    this.away = (this.connections[0].pong?.away ?? []).filter((seat) => !this.mine.includes(seat));
    const hasChanged = before?.status !== this.view.status || before.rematch !== this.view.rematch;
    if (this.mine.length && (hasChanged || seatsBefore !== this.mine.length))
      this.#save(before?.status === "playing");
    if (page.isInRoom && seatsBefore && !this.mine.length) toast(t("You have no seat at this table."));
    if (!before && !this.mine.length) this.#lookForMySeat();
    this.#lobby.show();
    this.showRematch(Boolean(before && !before.rematch));
    if (!before) this.#sendLeftOver();
    this.show();
  }

  #sendLeftOver() {
    for (const { seat, action } of this.#outbox.takeLeftOver(this.moment()))
      if (this.mine.includes(seat)) this.act(seat, action);
  }

  showRematch(isNews = false) {
    const { status, rematch } = this.view;
    const button = byId("rematch");
    button.hidden = status !== "over" || !(this.mine.length || rematch);
    if (page.isInRoom) return render(button, icon("people"), html("span", {}, t("Back to the room")));
    const level = status === "over" && !rematch && this.rematchLevel();
    const words = html("span", {}, rematch ? t("Go to the rematch") : t("Play again"));
    render(button, icon("again"), words, level ? computerFace(this.view.game, level) : null);
    button.classList.toggle("beckoning", Boolean(rematch));
    if (rematch && isNews) announce(t("A rematch is waiting."));
  }

  /** Returns its address. @param {Record<string, unknown> | null} options Those that are to change. */
  async rematch(options = null) {
    if (page.isInRoom) return roomRoute();
    const elsewhere = !this.view.rematch && (await this.again?.(options));
    if (elsewhere) return elsewhere;
    const level = options ? null : this.rematchLevel();
    const outfit = this.outfit(this.mine[0]);
    const asking = { type: "rematch", level, options: options ?? this.rematchOptions(), outfit };
    if (!this.view.rematch && !(await this.act(this.mine[0], asking))) return;
    return routeTo(this.transport, `${this.view.rematch}`);
  }
}
