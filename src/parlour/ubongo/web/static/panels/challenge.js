// A challenge at the table: the challenger's replay beside the race, and sending once it is over.
import { withRetries } from "../../../../web/static/model/retry.js";
import { storedTable } from "../../../../web/static/model/tables.js";
import { page, seconds, t } from "../../../../web/static/page/i18n.js";
import { icon } from "../../../../web/static/page/icons.js";
import { announce, report } from "../../../../web/static/page/notices.js";
import { once } from "../../../../web/static/page/once.js";
import { html } from "../../../../web/static/page/render.js";
import { sendLink } from "../../../../web/static/page/sharing.js";
import { play } from "../../../../web/static/page/sound.js";
import { figure, personLook } from "../../../../web/static/players/faces.js";
import { reactionButtons } from "../../../../web/static/players/reactions.js";
import { areaPicture } from "../board/pictures.js";
import { comparison, nameIn, verdict } from "./challenge_result.js";

/** @import { Challenge, Result } from "../types.js" */

export class ChallengePanel {
  /** The one that is raced. @type {Challenge | null} */ #raced = null;
  /** The one that is sent. @type {Challenge | null} */ #written = null;
  /** @type {Challenge["reaction"]} */ #reaction = null;
  #isWriting = false;
  #moment = "";
  #racedCode = storedTable(page.table).challenge?.raced;

  /** @param {import("../shared.js").Session} session */
  constructor(session) {
    this.session = session;
    const code = this.#racedCode;
    if (!code) return;
    withRetries(() => session.transport.ask("ubongo/challenge/read", { code }), report).then((raced) => {
      this.#raced = raced;
      if (session.view) session.show();
    }, report);
  }

  get isOn() {
    return typeof this.session.view.options.challenge === "number" && this.session.mine.length > 0;
  }

  /** Whether the player has lost to the challenger, as far as is known. */
  get isLost() {
    return Boolean(this.#racedCode) && !this.#written?.winners.includes(1);
  }

  /** Where the replay stands. @param {Result | undefined} finished The player's card, while it stays on show. */
  #replay(finished) {
    const { state, status } = this.session.view;
    const attempts = this.#raced?.runs[0].attempts ?? [];
    const number = status === "over" ? attempts.length - 1 : state.round - (finished ? 2 : 1);
    const isPast = Boolean(finished) || status === "over";
    const elapsed = isPast ? Infinity : state.phase === "race" ? this.session.now() - state.since : -1;
    const { time = null, replay = [] } = attempts[number] ?? {};
    const isDone = time !== null && elapsed >= time;
    return {
      laid: replay.findLast(({ at }) => at <= elapsed)?.laid ?? [],
      time: isDone ? time : null,
      solved: attempts.slice(0, number).filter((each) => each.time !== null).length + Number(isDone),
      isPast,
    };
  }

  /** Whether the replay has moved on since the last call. @param {Result | undefined} finished */
  hasMoved(finished) {
    if (!this.#raced || !this.session.view) return false;
    const now = this.#replay(finished);
    const before = this.#moment;
    this.#moment = JSON.stringify(now);
    if (before === this.#moment) return false;
    if (before && now.time !== null && !now.isPast) {
      play("card");
      announce(t("{name} calls Ubongo!", { name: nameIn(this.#raced.runs[0]) }));
    }
    return true;
  }

  /** The challenger's place on the scoreboard. @param {Result | undefined} finished */
  rival(finished) {
    if (!this.#raced) return null;
    const [{ laid, time, solved, isPast }, [run]] = [this.#replay(finished), this.#raced.runs];
    const card = finished ?? this.session.view.state.cards[0];
    const face = card && "area" in card ? /** @type {import("../types.js").CardFace} */ (card) : null;
    const standing = isPast ? t("gave up") : face ? `${laid.length}/${face.tiles.length}` : "";
    return html(
      "li",
      { id: "rival", class: time !== null && "lit" },
      figure(personLook(run.player), time === null ? "think" : "cheer"),
      html(
        "span",
        { class: "small-card", "data-colour": card?.colour },
        face && areaPicture(face.area, laid, run.player.outfit?.tiles),
      ),
      html("bdi", { class: "name" }, nameIn(run)),
      html("span", { class: "standing" }, time === null ? standing : seconds(time)),
      html(
        "b",
        { class: "score", role: "img", "aria-label": t("Cards won: {count}", { count: solved }) },
        `${solved}`,
      ),
    );
  }

  /** The code is made ahead, since a share sheet opens only straight after a tap. */
  async write() {
    const { state, options, seats, status } = this.session.view;
    if (status !== "over" || this.#isWriting || this.#written?.reaction === this.#reaction) return;
    const { difficulty, challenge, own_tiles } = options;
    const request = {
      terms: {
        challenge: challenge ?? 0,
        difficulty,
        level: state.levels[0],
        own_tiles: own_tiles ?? [false],
      },
      person: /** @type {any} */ ({
        name: seats[0].name,
        animal: seats[0].animal,
        outfit: this.session.outfit(0),
      }),
      attempts: state.results.map(([{ time, replay }]) => ({ time, replay: replay ?? [] })),
      reaction: this.#reaction,
      answers: this.#racedCode,
    };
    this.#isWriting = true;
    this.#written = await withRetries(
      () => this.session.transport.ask("ubongo/challenge/write", request),
      report,
    );
    this.#isWriting = false;
    this.session.show();
  }

  /** What goes at the top of the results. */
  results() {
    const written = this.#written;
    if (!written) return [];
    const isAnswer = written.runs.length > 1;
    const name = { name: this.session.name(0) };
    const text = isAnswer
      ? t("{name} has raced your Ubongo cards.", name)
      : t("{name} challenges you to Ubongo!", name);
    const choose = (/** @type {Challenge["reaction"]} */ reaction) => {
      this.#reaction = reaction === this.#reaction ? null : reaction;
      this.session.show();
    };
    const send = {
      id: "send-link",
      class: "primary big",
      disabled: written.reaction !== this.#reaction,
      onclick: once(() => sendLink("ubongo", written.code, text)),
    };
    return [
      isAnswer && html("h2", { id: "verdict", "data-read": true }, verdict(written)),
      html("button", send, icon("send"), isAnswer ? t("Send the result") : t("Send the challenge")),
      html(
        "div",
        { id: "challenge-reactions", class: "picks", role: "group", "aria-label": t("Send a picture") },
        ...reactionButtons(this.session.view.seats[0].animal, choose, (each) => ({
          "aria-pressed": `${each === this.#reaction}`,
        })),
      ),
      isAnswer && comparison(written),
    ];
  }
}
