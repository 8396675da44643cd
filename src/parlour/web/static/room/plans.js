// The lesson plans: choosing one, and going through its steps.
import { byId, setText, typed } from "../page/dom.js";
import { onClicks } from "../page/forms.js";
import { page, t } from "../page/i18n.js";
import { icon, picture } from "../page/icons.js";
import { once } from "../page/once.js";
import { html, render } from "../page/render.js";
import { fetchOnce, LOOKS } from "./looks.js";

/** @import { Plan, PlanStep, RoomView } from "../types.js" */
/** @import { RoomConnection, Transport } from "../transport/transport.js" */

const NUMBERS = [1, 2, 3, 4];

/** @param {Transport<any>} transport @param {{game: string, plan: number}} which @returns {Promise<Plan>} */
export const planOf = (transport, { game, plan }) => fetchOnce(transport, `${game}/plan`, { plan });

/** @param {PlanStep} step */
const headingOf = ({ title, minutes }) => `${title} · ${t("{count} minutes", { count: minutes })}`;

/** @param {Transport<any>} transport @param {RoomConnection} connection
 * @param {{beginLesson: () => Promise<unknown>, saveSheet: (game: string, plan: number) => unknown}} on */
export function offerPlans(transport, connection, on) {
  /** @param {string} game @param {number} plan */
  const sheetButton = (game, plan) =>
    html(
      "button",
      { "data-key": "sheet", onclick: once(() => on.saveSheet(game, plan)) },
      icon("print"),
      t("Worksheet"),
    );

  /** @param {string} game @param {Plan} plan @param {number} number */
  function planItem(game, { title, aim, steps }, number) {
    async function begin() {
      await on.beginLesson();
      await connection.act({ type: "follow_plan", game, plan: number });
      typed("plans", HTMLDialogElement).close();
      byId("plan").scrollIntoView({ block: "center" });
    }
    const outline = steps.map((step) =>
      html("li", {}, html("b", {}, headingOf(step)), html("p", {}, step.words)),
    );
    return html(
      "li",
      { "data-key": `${game} ${number}` },
      html("h4", {}, `${number}. ${title}`),
      html("p", {}, aim),
      html("details", {}, html("summary", {}, t("The steps")), html("ol", { class: "stack" }, ...outline)),
      html(
        "div",
        { class: "row" },
        html(
          "button",
          { class: "primary", "data-key": "start", onclick: once(begin) },
          icon("play"),
          t("Start"),
        ),
        sheetButton(game, number),
      ),
    );
  }

  async function open() {
    const sections = [...LOOKS.keys()].map(async (game) => {
      const items = (await Promise.all(NUMBERS.map((plan) => planOf(transport, { game, plan })))).map(
        (plan, index) => planItem(game, plan, index + 1),
      );
      return html(
        "section",
        { "data-key": game },
        html("h3", {}, page.titles[game]),
        html("ol", { class: "stack" }, ...items),
      );
    });
    render(byId("plan-list"), ...(await Promise.all(sections)));
    typed("plans", HTMLDialogElement).showModal();
  }

  /** The place is noted last, so that a step that was refused can be tried again.
   * @param {import("../types.js").PlanView} followed @param {PlanStep} step */
  async function take(followed, { questions, round }) {
    const { game } = followed;
    if (round) {
      const options = round.activity === "puzzles" ? null : round.options;
      await connection.act({ type: "start_round", game, ...round, options });
    } else if (questions.length || connection.view?.overview?.question) {
      await connection.act({ type: "ask", game, questions });
    }
    await connection.act({ type: "follow_plan", ...followed });
  }

  onClicks({
    "open-plans": open,
    "leave-plan": () => connection.act({ type: "follow_plan", game: connection.view?.game ?? "" }),
  });

  /** @param {RoomView} view */
  return async function show({ overview, status }) {
    const followed = overview?.plan;
    byId("plan").hidden = !followed;
    if (!followed) return;
    const { title, aim, steps } = await planOf(transport, followed);
    const isHeld = status === "playing";
    const { question } = overview;
    const isAsking = question && (!question.right || question.questions.length > 1);
    /** @param {number} step */
    const goTo = (step) => once(() => take({ ...followed, step }, steps[step]));
    const items = steps.map((step, index) =>
      html(
        "li",
        { "data-key": index, "aria-current": index === followed.step && "step" },
        html(
          "button",
          { disabled: isHeld, onclick: goTo(index) },
          index < followed.step && icon("check"),
          headingOf(step),
        ),
      ),
    );
    const [now, next] = steps.slice(followed.step);
    setText(byId("plan-title"), title);
    setText(byId("plan-aim"), aim);
    setText(byId("plan-words"), now?.words ?? "");
    render(byId("plan-steps"), ...items);
    render(
      byId("plan-next"),
      now?.is_worksheet && sheetButton(followed.game, followed.plan),
      next
        ? html(
            "button",
            {
              id: "next-step",
              class: isAsking ? "" : "primary big",
              disabled: isHeld,
              onclick: goTo(followed.step + 1),
            },
            icon("next"),
            t("Next: {step}", { step: next.title }),
          )
        : html(
            "button",
            { id: "end-plan", class: "primary big", onclick: () => byId("finish").click() },
            picture("cup"),
            t("End the lesson"),
          ),
    );
  };
}
