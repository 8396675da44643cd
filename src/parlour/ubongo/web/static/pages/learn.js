import { demonstrate } from "../../../../web/static/page/demonstration.js";
import { byId } from "../../../../web/static/page/dom.js";
import { onClicks, onHint } from "../../../../web/static/page/forms.js";
import { page, t } from "../../../../web/static/page/i18n.js";
import { announce, report } from "../../../../web/static/page/notices.js";
import { play } from "../../../../web/static/page/sound.js";
import { burst } from "../../../../web/static/page/sparks.js";
import { teach } from "../../../../web/static/panels/lessons.js";
import { Stage } from "../board/stage.js";
import { begin, STEPS } from "../journey.js";
import { actOutHint, paintHint } from "../panels/hint.js";

const SETTLING_MS = 500;
const LESSONS = [
  {
    out: ["blue-A", "blue-D", "blue-E", "green-D", "red-E", "yellow-C"],
    turns: 0,
    task: t("The card shows two tiles. Find them, by shape and colour, and drag them onto the white area."),
    praise: t("Ubongo! Cover the white area exactly, and the card is yours."),
  },
  {
    out: ["yellow-C", "yellow-E", "yellow-A", "red-A", "blue-E", "green-A"],
    turns: 1,
    task: t("These tiles lie the wrong way round. Tap a tile to turn it, or press R."),
    praise: t("Well done. You may turn a tile as often as you like."),
  },
  {
    out: ["blue-C"],
    turns: 0,
    isHopeless: true,
    task: t("This tile looks right. Turn it all the way round: does it ever fit?"),
    praise: t("Never! It is the mirror image, and tiles may not be flipped over."),
  },
  {
    out: null,
    turns: 1,
    task: t("Now with all 28 tiles. This card’s red tile bends the other way."),
    praise: t("Ubongo! In a game, the first to finish counts to 20, and the others hurry."),
  },
].map((lesson, index) => ({ ...lesson, card: page.ubongo.lessonCards[index] }));

/** @param {import("../shared.js").Transport} transport */
export function start(transport) {
  let lesson = LESSONS[0];
  let turnsMade = 0;

  function finish() {
    stage.mats[0].isActive = false;
    stage.drag.cancelAll();
    play("call");
    burst(stage.mats[0].cardElement, { count: 12, reach: 140 });
    pass();
  }

  const stage = new Stage(byId("stage"), (_mat, laid) => {
    paintHint(stage, null, 0);
    if (laid.length === lesson.card.tiles.length) finish();
  });
  stage.seat([0]);
  stage.isOut = (tile) => lesson.out?.includes(`${tile.colour}-${tile.letter}`) ?? true;
  stage.onTurn = () => lesson.isHopeless && ++turnsMade === 4 && finish();

  async function hint() {
    const { card, isHopeless } = lesson;
    if (isHopeless) return demonstrate(stage.tiles.find((tile) => stage.isOut(tile))?.element);
    const laid = stage.laidOn(stage.mats[0]);
    const found = await transport.ask("ubongo/hint", { ...card, laid });
    if (card !== lesson.card || !stage.mats[0].isActive) return;
    paintHint(stage, found, 1);
    actOutHint(stage, found);
  }

  const { pass, slip } = teach("ubongo", LESSONS, (next) => {
    lesson = next;
    const [mat] = stage.mats;
    mat.show(lesson.card);
    stage.scatter();
    for (const tile of stage.tiles) if (mat.asksFor(tile)) tile.turns = lesson.turns;
    mat.isActive = true;
    stage.paint();
    announce(mat.description());
    if (lesson.out)
      setTimeout(
        () => lesson === next && !stage.tiles.some((tile) => tile.mat) && hint().catch(report),
        SETTLING_MS,
      );
  });
  onHint(() => {
    slip();
    return hint();
  });
  onClicks({ finish: () => begin(transport, STEPS[1]) });
}
