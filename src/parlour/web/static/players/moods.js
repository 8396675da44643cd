import { html } from "../page/render.js";

/** @typedef {import("./faces.js").Mood} Mood */

const SHOWN_MS = 3200;

/** How each seat feels about what just happened, and what it says. Both pass after a moment. */
export class Moods {
  /** @type {Map<number, {mood: Mood, words: string, timer: number}>} */ #bySeat = new Map();
  #turns = 0;

  /** @param {() => void} onPassing */
  constructor(onPassing) {
    this.onPassing = onPassing;
  }

  /** @param {number} seat @param {Mood} mood @param {string[]} sayings They take turns. */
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

/** @param {string} words */
export const bubble = (words) =>
  html("span", { class: "bubble", "data-key": "bubble", "data-read": true }, words);
