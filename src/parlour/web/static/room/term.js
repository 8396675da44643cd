// The teacher's own page: each pupil over the term, and their certificates.
import { withRetries } from "../model/retry.js";
import { byId, setText, setVariables } from "../page/dom.js";
import { save } from "../page/download.js";
import { onClicks } from "../page/forms.js";
import { counted, listed, page, t } from "../page/i18n.js";
import { icon, picture } from "../page/icons.js";
import { report } from "../page/notices.js";
import { html, render } from "../page/render.js";
import { face, figure, personLook } from "../players/faces.js";
import { pointsText } from "./pictures.js";
import { findHostToken, showFatalError } from "./session.js";

/** @import { PupilProgress, Term } from "../types.js" */

const LONG_NAME = 16;
const language =
  navigator.languages.find((each) => each.startsWith(document.documentElement.lang)) ??
  document.documentElement.lang;

/** @param {PupilProgress} pupil */
const lessonsOf = ({ attended }) => attended.filter(Boolean).length;

/** @param {Term} term @param {PupilProgress} pupil */
function certificate({ title }, pupil) {
  const solved = Object.values(pupil.puzzles).reduce((sum, each) => sum + each.solved, 0);
  const deeds = [
    lessonsOf(pupil) && counted("{count} lesson", "{count} lessons", lessonsOf(pupil)),
    pupil.games && counted("{count} game", "{count} games", pupil.games),
    solved && counted("{count} puzzle solved", "{count} puzzles solved", solved),
  ];
  const themes = Object.values(pupil.puzzles).flatMap(({ mastered }) => mastered);
  const name = html("bdi", { class: "awarded" }, pupil.name);
  setVariables(name, { fit: Math.min(1, Math.sqrt(LONG_NAME / pupil.name.length)) });
  return html(
    "article",
    { class: "certificate", "data-key": pupil.member },
    html("p", { class: "ribbon" }, t("Certificate")),
    pupil.animal ? figure(personLook(pupil), "cheer") : picture("cup"),
    name,
    html("p", {}, t("has played, puzzled and thought ahead. Well done!")),
    html("ul", {}, ...deeds.map((words) => Boolean(words) && html("li", {}, icon("star"), `${words}`))),
    themes.length > 0 && html("p", {}, html("b", {}, t("Themes mastered")), html("br"), listed(themes)),
    html(
      "footer",
      {},
      html(
        "p",
        {},
        html("bdi", {}, title),
        html("br"),
        new Date().toLocaleDateString(language, { dateStyle: "long" }),
      ),
      html("p", { class: "signature" }, t("The teacher")),
    ),
  );
}

/** @param {Term} term @param {PupilProgress[]} pupils */
function printFor(term, pupils) {
  render(byId("certificates"), ...pupils.map((pupil) => certificate(term, pupil)));
  print();
}

/** @param {Term} term @param {PupilProgress} pupil */
function row(term, pupil) {
  const { name, attended, games, points, puzzles, needs_help } = pupil;
  const dots = attended.map((was, index) =>
    html("i", {
      class: was && "was",
      title: new Date(`${term.lessons[index]}T12:00`).toLocaleDateString(language),
    }),
  );
  const byGame = Object.values(puzzles).map(({ grade, tried, solved, mastered }) =>
    html(
      "td",
      {},
      html("p", {}, tried ? t("Grade {grade}", { grade }) : "–"),
      tried > 0 && html("p", {}, t("Solved: {done} of {total}", { done: solved, total: tried })),
      html(
        "ul",
        { class: "mastered", "aria-label": t("Themes mastered") },
        ...mastered.map((theme) => html("li", {}, icon("star"), theme)),
      ),
    ),
  );
  const printing = {
    class: "icon",
    "aria-label": `${t("Certificate")}: ${name}`,
    title: t("Certificate"),
    onclick: () => printFor(term, [pupil]),
  };
  return html(
    "tr",
    { "data-key": pupil.member, class: needs_help.length > 0 && "needs-help" },
    html(
      "th",
      { scope: "row" },
      html("span", { class: "row" }, face(personLook(pupil)), html("bdi", {}, name)),
    ),
    html(
      "td",
      {},
      `${lessonsOf(pupil)} / ${attended.length}`,
      html("span", { class: "attended", "aria-hidden": "true" }, ...dots),
    ),
    ...byGame,
    html("td", {}, games ? `${games} · ${t("Points")}: ${pointsText(points)}` : "–"),
    html("td", {}, ...needs_help.map((why) => html("p", {}, why))),
    html("td", {}, html("button", printing, icon("print"))),
  );
}

/** @param {import("../transport/transport.js").Rooms} rooms */
export async function start(rooms) {
  const token = await findHostToken(rooms);
  const term = token && (await withRetries(() => rooms.term(page.code, token), report).catch(report));
  if (!term) return showFatalError(t("Only the host can do that."));
  const games = Object.keys(page.themes).map((game) => `${page.titles[game]} · ${t("Puzzles")}`);
  const heads = [
    t("Name"),
    t("Lessons attended"),
    ...games,
    t("Games played"),
    t("Needs help"),
    t("Certificate"),
  ];
  const struggling = term.pupils.filter(({ needs_help }) => needs_help.length).map(({ name }) => name);
  // The browser's own Print gives them all, and their pictures have loaded by then.
  const showAll = () => render(byId("certificates"), ...term.pupils.map((pupil) => certificate(term, pupil)));
  byId("inside").hidden = false;
  setText(byId("room-title"), term.title);
  setText(byId("struggling"), struggling.length ? `${t("Needs help")}: ${listed(struggling)}` : "");
  render(
    byId("pupils"),
    html("thead", {}, html("tr", {}, ...heads.map((words) => html("th", { scope: "col" }, words)))),
    html("tbody", {}, ...term.pupils.map((pupil) => row(term, pupil))),
  );
  showAll();
  onClicks({
    "print-all": () => printFor(term, term.pupils),
    "save-workbook": async () =>
      save(await rooms.file(page.code, token, "scores.xlsx"), `parlour-${page.code}.xlsx`),
  });
}
