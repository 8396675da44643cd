// The question on the wall, and then the class's answers, with no names.
import { byId, setText } from "../page/dom.js";
import { t } from "../page/i18n.js";
import { icon } from "../page/icons.js";
import { html, render } from "../page/render.js";
import { lookOf } from "./looks.js";

const MAX_SHOWN = 6;
let latest = 0;

/** @param {import("../types.js").RoomView} view */
export async function showQuestion({ overview }) {
  const [question, turn] = [overview?.question, ++latest];
  if (!question) return render(byId("question"));
  const { words, praise, picture, answers } = await lookOf(question).question(question);
  if (turn !== latest) return;
  const { tally, right, answered } = question;
  const countOf = (/** @type {string} */ answer) => tally?.[answer] ?? 0;
  const isRight = (/** @type {string} */ answer) => Boolean(right?.includes(answer));
  const ranked = [...answers].sort((one, other) => countOf(other.answer) - countOf(one.answer));
  // A right answer is shown even if few gave it, or nobody.
  const best = ranked.find(({ answer }) => isRight(answer));
  const shown = tally
    ? ranked
        .filter((each) => countOf(each.answer) || each === best)
        .filter((each, index) => index < MAX_SHOWN - 1 || each === best)
    : answers;
  const others = answered - shown.reduce((sum, { answer }) => sum + countOf(answer), 0);
  const rest = tally && others > 0 ? [{ answer: "", label: t("Other answers"), picture: undefined }] : [];
  const items = [...shown, ...rest].map(({ answer, picture, label }) => {
    const count = answer ? countOf(answer) : others;
    return html(
      "li",
      { "data-key": answer, class: isRight(answer) && "right" },
      picture,
      label && html("span", {}, label),
      tally && html("progress", { max: Math.max(answered, 1), value: count, "aria-hidden": "true" }),
      tally &&
        html(
          "b",
          {},
          isRight(answer) && icon("check"),
          isRight(answer) && html("span", { class: "unseen" }, t("Right:")),
          `${count}`,
        ),
    );
  });
  const rightly = (right ?? []).reduce((sum, answer) => sum + countOf(answer), 0);
  setText(byId("headline"), (2 * rightly > answered && praise) || words);
  setText(byId("detail"), t("Answers in: {count} of {all}", { count: answered, all: question.asked }));
  render(
    byId("question"),
    html("div", { class: "asked" }, picture),
    items.length > 0 && html("ol", { class: tally ? "tallied" : "offered" }, ...items),
  );
}
