// A lesson's question, answered by tapping a picture.
import { html, render, svg } from "../../../../web/static/page/render.js";
import { areaPicture, outline, tilePicture } from "../board/pictures.js";
import { described, tileName } from "../labels.js";

/** @import { Choice, Task } from "../types.js" */

export class Quiz {
  /** The wrong answers that are out. @type {Set<Choice>} */ #out = new Set();
  #isAnswered = false;
  /** @type {Choice | null} */ #chosen = null;

  /** @param {HTMLElement} place @param {Task} task @param {(choice: string) => unknown} onAnswer Gets its number.
   * @param {boolean} isBlind Whether the first answer stands, and is not shown to be right or wrong. */
  constructor(place, task, onAnswer, isBlind) {
    this.isBlind = isBlind;
    this.place = place;
    this.task = task;
    this.onAnswer = onAnswer;
    this.#show();
  }

  /** Takes a wrong answer away. */
  hint() {
    const wrong = this.task.choices.find((choice) => !choice.is_right && !this.#out.has(choice));
    if (wrong) this.#out.add(wrong);
    this.#show();
  }

  close() {
    this.#isAnswered = true;
    this.#show();
  }

  /** @param {Choice} choice */
  #choose(choice) {
    if (this.#isAnswered || this.#out.has(choice)) return;
    this.#chosen = choice;
    this.#isAnswered = choice.is_right || this.isBlind;
    if (!this.#isAnswered) this.#out.add(choice);
    this.#show();
    this.onAnswer(`${this.task.choices.indexOf(choice)}`);
  }

  /** @param {Choice} choice @param {boolean} isSettled */
  #onCard({ tiles, marked }, isSettled) {
    const picture = areaPicture(this.task.card.area, tiles);
    picture.append(svg("path", { class: "hinted", d: outline(isSettled ? marked : []) }));
    return picture;
  }

  #show() {
    const buttons = this.task.choices.map((choice, index) => {
      const { tiles, is_on_card, is_right, count } = choice;
      const isSettled = !this.isBlind && (this.#isAnswered || this.#out.has(choice));
      const words = tiles
        .map(({ colour, tile, cells }) => `${tileName(colour, tile)}, ${described(cells)}`)
        .join(". ");
      return html(
        "button",
        {
          class: isSettled ? (is_right ? "right" : "out") : choice === this.#chosen && "chosen",
          "data-key": index,
          "data-twin": !is_on_card && count === null,
          "aria-label": isSettled && count !== null ? `${words}: ${count}` : words,
          "aria-disabled": `${isSettled || this.#isAnswered}`,
          onclick: () => this.#choose(choice),
        },
        ...(is_on_card
          ? [this.#onCard(choice, isSettled)]
          : tiles.map(({ colour, cells }) => tilePicture(colour, cells))),
        isSettled && count !== null && html("b", {}, `${count}`),
      );
    });
    render(this.place, ...buttons);
  }
}
