import { html } from "../page/render.js";

/** @typedef {import("./faces.js").Mood} Mood */
/** Words, or what makes a picture. @typedef {string | (() => Node)} Saying */

const SHOWN_MS = 3200;

/** How each seat feels about what just happened, and what it says. Both pass after a moment. */
export class Moods {
  /** @type {Map<number, {mood: Mood, words: Saying, timer: number}>} */ #bySeat = new Map();
  #turns = 0;

  /** @param {() => void} onPassing */
  constructor(onPassing) {
    this.onPassing = onPassing;
  }

  /** @param {number} seat @param {Mood} mood @param {Saying[]} sayings They take turns. */
  feel(seat, mood, sayings = []) {
    clearTimeout(this.#bySeat.get(seat)?.timer);
    const timer = setTimeout(() => {
      this.#bySeat.delete(seat);
      this.onPassing();
    }, SHOWN_MS);
    this.#bySeat.set(seat, {
      mood,
      words: sayings.length ? sayings[this.#turns++ % sayings.length] : "",
      timer,
    });
  }

  /** @param {number} seat */
  moodOf(seat) {
    return this.#bySeat.get(seat)?.mood;
  }

  /** @param {number} seat */
  bubbleOf(seat) {
    const words = this.#bySeat.get(seat)?.words;
    return words ? bubble(words) : null;
  }
}

/** @param {Saying} words */
export const bubble = (words) =>
  html(
    "span",
    { class: "bubble", "data-key": "bubble", "data-read": true },
    typeof words === "string" ? words : words(),
  );
