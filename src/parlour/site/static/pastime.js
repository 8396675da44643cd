// Something to do while a first visit's download keeps a game waiting: finding pairs of animals.

import { ANIMALS } from "../../web/static/model/profiles.js";
import { byId, setText } from "../../web/static/page/dom.js";
import { t } from "../../web/static/page/i18n.js";
import { html, render } from "../../web/static/page/render.js";
import { play } from "../../web/static/page/sound.js";
import { animalFace } from "../../web/static/players/faces.js";
import { animalName } from "../../web/static/players/names.js";

const [FEWEST_PAIRS, MOST_PAIRS] = [3, 6];
const CHEER_MS = 1200;

/** @template T @param {readonly T[]} items */
const shuffled = (items) =>
  items
    .map((item) => ({ item, place: Math.random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);

export function dealPairs(pairs = FEWEST_PAIRS) {
  const animals = shuffled(ANIMALS).slice(0, pairs);
  const cards = shuffled([...animals, ...animals]);
  const found = new Set();
  /** Two that differ stay up until the next is turned, so nobody is hurried. @type {number[]} */
  let turned = [];

  /** @param {number} index */
  function turn(index) {
    if (found.has(cards[index]) || (turned.length === 1 && turned[0] === index)) return;
    turned = turned.length === 1 ? [...turned, index] : [index];
    const isPair = turned.length === 2 && cards[turned[0]] === cards[index];
    if (isPair) found.add(cards[index]);
    setText(byId("pair-news"), isPair ? t("A pair!") : animalName(cards[index]));
    play(isPair ? "star" : "turn");
    show();
    if (found.size === pairs) setTimeout(() => dealPairs(MOST_PAIRS), CHEER_MS);
  }

  /** @param {(typeof ANIMALS)[number]} animal @param {number} index */
  function card(animal, index) {
    const isUp = found.has(animal) || turned.includes(index);
    return html(
      "button",
      {
        "data-key": index,
        class: found.has(animal) ? "up found" : isUp ? "up" : "",
        "aria-label": isUp ? animalName(animal) : t("Card {number}", { number: index + 1 }),
        onclick: () => turn(index),
      },
      isUp ? animalFace(animal, found.has(animal) ? "cheer" : "calm") : "?",
    );
  }

  const show = () => render(byId("pairs"), ...cards.map(card));
  show();
}
