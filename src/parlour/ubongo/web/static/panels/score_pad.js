// The caller and the score pad, between the players of the real box.
import { recordBoxResult } from "../../../../web/static/model/box_results.js";
import { withRetries } from "../../../../web/static/model/retry.js";
import { minutes } from "../../../../web/static/model/time.js";
import { callOut } from "../../../../web/static/page/calling.js";
import { countAloud } from "../../../../web/static/page/counting.js";
import { byId, setText, typed } from "../../../../web/static/page/dom.js";
import { counted, listed, t } from "../../../../web/static/page/i18n.js";
import { report } from "../../../../web/static/page/notices.js";
import { html, render } from "../../../../web/static/page/render.js";
import { play } from "../../../../web/static/page/sound.js";
import { celebrate } from "../../../../web/static/panels/finale.js";
import { podium } from "../../../../web/static/panels/podium.js";
import { sitterLook } from "../../../../web/static/panels/sitters.js";
import { face } from "../../../../web/static/players/faces.js";
import { scoreText } from "../labels.js";
import { standingOf } from "../model/box.js";

/** @import { BoxGame, Step } from "../model/box.js" */
/** @import { Pad } from "../types.js" */
/** @typedef {ReturnType<typeof standingOf>} Standing */

/** A slapping hand may come down on more than its own corner. */
const HAND_MS = 700;
const TICK_MS = 100;
/** By number of players, the seats at the near end and at the far one, each from its own left. They go clockwise. */
const ENDS = [
  [[0], []],
  [[0], [1]],
  [[0], [2, 1]],
  [
    [0, 3],
    [2, 1],
  ],
];

/** @param {BoxGame} game @param {Pad} pad */
function handedOut({ sitters }, { goes_to }) {
  const named = (/** @type {number | null} */ to) =>
    listed(goes_to.flatMap((each, seat) => (each === to && seat !== to ? sitters[seat].name : [])));
  const first = goes_to.find((to, seat) => to !== null && to !== seat) ?? null;
  const keepers = listed(sitters.filter((_, seat) => goes_to[seat] === seat).map(({ name }) => name));
  return [
    keepers && t("Keep your card: {names}.", { names: keepers }),
    first !== null &&
      t("Give your card to {name}: {names}.", { name: sitters[first].name, names: named(first) }),
    named(null) && t("Put your card back in the box: {names}.", { names: named(null) }),
  ].filter(Boolean);
}

/** @param {BoxGame} game @param {Standing} standing @param {Pad} pad @returns {string[]} A headline, and more. */
function wordsFor(game, { phase, rounds, finished, counted: number, stopwatch }, pad) {
  const [{ sitters }, isSolo] = [game, game.sitters.length === 1];
  const last = isSolo ? [] : handedOut(game, pad);
  if (phase === "over") {
    const best = sitters
      .filter((_, seat) => pad.scores[seat] === Math.max(...pad.scores))
      .map(({ name }) => name);
    if (isSolo) return [scoreText({ solved: pad.scores[0], time: stopwatch }, rounds.length)];
    return [
      best.length > 1
        ? t("A shared win: {names}", { names: listed(best) })
        : t("{name} wins!", { name: best[0] }),
      last.join("\n"),
    ];
  }
  if (phase === "race") return [isSolo ? minutes(stopwatch) : t("Finished? Slap your corner!")];
  if (phase === "count") return [`${number}`, t("Slap your corner when you finish too.")];
  if (phase === "ask" && game.expert) return [t("{name} was first.", sitters[finished[0]])];
  if (phase === "ask") return [t("Who finished in time?"), t("Tap a corner to change it.")];
  const setUp = rounds.length || isSolo ? [] : [t("Make four piles of {count} cards.", { count: pad.pile })];
  const drawing = isSolo
    ? t("Take a card, face down.")
    : t("{name} starts. Each takes a card from a different pile.", sitters[pad.starter]);
  return last.length ? [last.join("\n"), drawing] : [[...setUp, drawing].join(" ")];
}

/** @param {BoxGame} game @param {Pad} pad */
function finale({ sitters }, { scores }) {
  const ranked = [...scores.keys()].sort((one, other) => scores[other] - scores[one]);
  return podium(
    ranked.map((seat) => ({
      place: scores.some(Boolean) ? 1 + scores.filter((score) => score > scores[seat]).length : 0,
      people: [{ look: sitterLook(sitters[seat]), name: `${sitters[seat].name}: ${scores[seat]}` }],
    })),
  );
}

/** @param {import("../shared.js").Transport} transport
 * @param {{read: () => BoxGame | undefined, write: (game: BoxGame) => unknown}} kept */
export function scorePad(transport, kept) {
  /** @type {{key: string, pad?: Pad}} */
  let scored = { key: "" };
  let [slappedAt, said] = [Number.NEGATIVE_INFINITY, ""];
  const isHandDown = () => performance.now() < slappedAt + HAND_MS;

  /** @param {(steps: Step[]) => Step[]} change */
  function update(change) {
    const game = kept.read();
    if (game) kept.write({ ...game, steps: change(game.steps) });
    show();
  }

  /** @param {Step["type"]} type @param {number} [seat] */
  const take = (type, seat) => update((steps) => [...steps, { type, seat, at: Date.now() }]);

  /** @param {number} seat @param {boolean} isClick */
  function touch(seat, isClick) {
    const game = kept.read();
    const { phase, finished = [] } = game ? standingOf(game, Date.now()) : {};
    if ((phase === "race" || phase === "count") && !finished.includes(seat)) {
      slappedAt = performance.now();
      play(phase === "race" ? "call" : "card");
      take("slap", seat);
    } else if (phase === "ask" && isClick && !isHandDown() && seat !== finished[0] && !game?.expert) {
      take("toggle", seat);
    }
  }

  /** @param {BoxGame} game @param {Standing} standing @param {Pad} pad @param {number} seat */
  function corner({ sitters }, { phase, finished }, { scores, starter }, seat) {
    const isLit = phase === "draw" ? seat === starter : finished.includes(seat);
    const attributes = {
      "data-key": seat,
      class: isLit && "lit",
      "aria-pressed": phase !== "draw" && `${isLit}`,
      onpointerdown: () => touch(seat, false),
      // The click that ends a slap must not slap again, in the round that follows.
      onclick: (/** @type {MouseEvent} */ { detail }) => (phase === "ask" || !detail) && touch(seat, true),
    };
    const cards = counted("{count} card", "{count} cards", scores[seat]);
    const words = html(
      "span",
      { class: "tag" },
      html("bdi", {}, sitters[seat].name),
      html("small", {}, cards),
    );
    return html(
      "button",
      attributes,
      html("span", {}, face(sitterLook(sitters[seat]), isLit && phase !== "draw" ? "cheer" : "calm"), words),
    );
  }

  /** Undefined until the service has answered. @param {BoxGame} game @param {Standing["rounds"]} rounds */
  function padFor({ sitters, starter, expert }, rounds) {
    const request = { players: sitters.length, starter, expert, rounds };
    const key = JSON.stringify(request);
    if (scored.key === key) return scored.pad;
    scored = { key };
    withRetries(() => transport.ask("ubongo/box/pad", request), report).then((pad) => {
      if (scored.key === key) scored.pad = pad;
      show();
    }, report);
    return undefined;
  }

  /** @param {BoxGame} game @param {Standing} standing @param {Pad} pad @param {string[]} words */
  function announce(game, { phase, counted: number, rounds }, pad, words) {
    const moment = `${phase} ${rounds.length} ${phase === "count" && number}`;
    if (moment === said) return;
    const isNews = Boolean(said) || !game.steps.length;
    said = moment;
    const winners = [...pad.scores.keys()].filter((seat) => pad.scores[seat] === Math.max(...pad.scores));
    const ending = { game: "ubongo", winners, options: { expert: game.expert, count: game.count } };
    recordBoxResult(game, phase === "over" && rounds.length ? ending : null);
    if (phase === "count") countAloud(number, () => said === moment);
    else if (isNews && phase !== "race")
      callOut(phase === "ask" ? words[0] : words.join(" "), phase !== "ask");
    if (isNews && phase === "over") celebrate(true);
  }

  function show() {
    const game = kept.read();
    const standing = game && standingOf(game, Date.now());
    const pad = game && standing && padFor(game, standing.rounds);
    byId("between").inert = !pad;
    if (!game || !standing || !pad) return;
    if (standing.rounds.length >= pad.rounds) standing.phase = "over";
    const { phase, rounds } = standing;
    const words = wordsFor(game, standing, pad);
    byId("lying").dataset.phase = phase;
    for (const [index, end] of ["near-end", "far-end"].entries())
      render(
        byId(end),
        ...ENDS[game.sitters.length - 1][index].map((seat) => corner(game, standing, pad, seat)),
      );
    setText(
      byId("round"),
      phase === "over"
        ? ""
        : t("Round {round} of {rounds}", { round: rounds.length + 1, rounds: pad.rounds }),
    );
    setText(byId("headline"), words[0]);
    setText(byId("detail"), words[1] ?? "");
    render(byId("ending"), phase === "over" && finale(game, pad));
    for (const button of byId("between").querySelectorAll("[data-phase]"))
      button.toggleAttribute("hidden", button.getAttribute("data-phase") !== phase);
    typed("undo", HTMLButtonElement).disabled = !game.steps.length;
    announce(game, standing, pad, words);
  }

  /** @type {Record<string, () => unknown>} */
  const jobs = {
    call() {
      play("call");
      take("call");
    },
    "give-up": () => take("settle"),
    "stop-count": () => take("stop"),
    settle: () => take("settle"),
    "end-game": () => take("end"),
    undo: () => update((steps) => steps.slice(0, -1)),
  };
  // The second half of a double tap would land on the next step's button.
  for (const [id, job] of Object.entries(jobs))
    byId(id).addEventListener(
      "click",
      ({ detail }) => isHandDown() || (detail > 1 && id !== "undo") || job(),
    );
  setInterval(() => ["race", "count"].includes(byId("lying").dataset.phase ?? "") && show(), TICK_MS);
  return () => {
    said = "";
    show();
  };
}
