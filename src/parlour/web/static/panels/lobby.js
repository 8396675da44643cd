import { queueDeletion } from "../model/deletions.js";
import { getSetting, mine as me, setSetting } from "../model/player_data.js";
import { isBlank, profiles } from "../model/profiles.js";
import { storedTable } from "../model/tables.js";
import { byId, setText, typed } from "../page/dom.js";
import { valueIn } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { copy } from "../page/notices.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { afterChanceToUndo } from "../page/undo.js";
import { computerFace } from "../players/faces.js";
import { cleanName, computerName, nameOf } from "../players/names.js";
import { seatsForAddress, sitDown } from "../players/seats.js";
import { faceButtons, offerMyAnimal } from "./player_picker.js";

const UNDO_MS = 3000;

/** Before play: taking a seat, inviting the others, and filling seats with computers. */
export class Lobby {
  #dialog = typed("lobby", HTMLDialogElement);
  #name = typed("join-name", HTMLInputElement);
  #wantsToWatch = false;
  #isNewcomer;

  /** @param {import("../session/session.js").Session<any>} session */
  constructor(session) {
    this.session = session;
    this.#name.value = getSetting("name", "");
    this.#name.placeholder = nameOf();
    this.#isNewcomer = isBlank(me());
    offerMyAnimal(() => {
      this.#name.placeholder = nameOf();
    });
    if (profiles().length > 1) render(byId("join-as"), ...faceButtons(profiles()));
    byId("join").addEventListener(
      "submit",
      once(() => this.#join()),
    );
    for (const id of ["watch", "rejoin"]) {
      byId(id).addEventListener("click", () => {
        this.#wantsToWatch = id === "watch";
        this.show();
        byId(id === "watch" ? "rejoin" : "join-name").focus();
      });
    }
    byId("copy-invitation").addEventListener("click", () => copy(page.invitation));
    byId("add-computer").addEventListener(
      "click",
      once(async () => {
        const level = Number(valueIn("computer-level"));
        const isMeant = await afterChanceToUndo(t("A computer takes the empty seat."), UNDO_MS);
        if (isMeant && session.view.status === "waiting")
          await session.act(session.view.host ?? 0, { type: "add_computer", level });
      }),
    );
    byId("cancel-invitation").addEventListener(
      "click",
      once(() => this.#cancel()),
    );
    byId("copy-seat").addEventListener("click", () => copy(typed("seat-link", HTMLInputElement).value));
  }

  async #join() {
    const name = cleanName(this.#name.value);
    // A player who has played is somebody, and whoever types may be somebody else.
    if (name && this.#isNewcomer) setSetting("name", name);
    await sitDown(this.session.transport, page.table, { name: name || nameOf(), profile: me() });
    this.session.connect();
    this.#wantsToWatch = true;
  }

  async #cancel() {
    const isMeant = await afterChanceToUndo(t("The invitation is cancelled."), UNDO_MS);
    if (!isMeant || this.session.view.status !== "waiting") return undefined;
    queueDeletion(page.table);
    return "/";
  }

  show() {
    const { mine } = this.session;
    /** @type {import("../types.js").Contract["view"]} */
    const view = this.session.view;
    typed("seat-link", HTMLInputElement).value = `${page.invitation}#${seatsForAddress(page.table)}`;
    byId("move-seat").hidden = !mine.length || Boolean(storedTable(page.table).link);
    byId("watching").hidden = mine.length > 0;
    for (const note of document.querySelectorAll(".second-device")) {
      note.toggleAttribute(
        "hidden",
        mine.length > 0 || !view.seats.some((seat) => seat.kind === "human" && seat.name),
      );
    }
    byId("main").inert = view.status === "waiting";
    if (view.status !== "waiting") return this.#dialog.close();

    for (const seat of mine) {
      const isToCome = !view.seats[seat].ready && !this.session.connectionOf(seat).isBusy;
      if (isToCome) this.session.act(seat, { type: "ready", outfit: this.session.outfit(seat) });
    }
    const hasRoom = view.seats.some((seat) => seat.name === null);
    const mayJoin = (hasRoom || Boolean(storedTable(page.table).key)) && !mine.length && !this.#wantsToWatch;
    // A rematch opens with every seat taken.
    const isDeserted = hasRoom && storedTable(page.table).name !== undefined;
    const waiting = isDeserted
      ? t("The other player has called the rematch off")
      : t("Waiting for the others");
    setText(byId("lobby-title"), mayJoin ? t("You are invited to play") : waiting);
    byId("join").hidden = !mayJoin;
    byId("invite").hidden = mayJoin || !hasRoom;
    byId("local-only").hidden = !page.isLocalOnly;
    const levels = byId("computer-level").querySelectorAll("input");
    for (const { value, nextElementSibling: place } of levels)
      if (place)
        render(place, computerFace(view.game, Number(value)), computerName(view.game, Number(value)));
    byId("fill-seat").hidden = !mine.includes(view.host ?? -1) || !levels.length;
    byId("cancel-invitation").hidden = !mine.includes(view.host ?? -1);
    byId("rejoin").hidden = mayJoin || !hasRoom || mine.length > 0;
    setText(byId("terms"), this.session.terms().join(" · "));
    const rows = view.seats.map((seat, number) =>
      html(
        "li",
        { class: seat.ready ? "ready" : "" },
        this.session.face(number),
        this.session.name(number),
        seat.name && !seat.ready && ` (${t("not here yet")})`,
      ),
    );
    render(byId("lobby-seats"), ...rows);
    // Not modal, so that the rules, the language and the way home stay within reach.
    if (!this.#dialog.open) this.#dialog.show();
  }
}
