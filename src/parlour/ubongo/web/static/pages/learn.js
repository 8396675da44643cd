import { byId } from "../../../../web/static/page/dom.js";
import { announce } from "../../../../web/static/page/notices.js";
import { once } from "../../../../web/static/page/once.js";
import { play } from "../../../../web/static/page/sound.js";
import { t } from "../../../../web/static/page/words.js";
import { teach } from "../../../../web/static/panels/lessons.js";
import { openTable } from "../../../../web/static/players/seats.js";
import { Stage } from "../board/stage.js";

const MIRRORED = [".#", "##", "#."];
const LESSONS = [
  {
    card: { colour: "blue", tiles: ["A", "D"], area: ["###", "#.#"] },
    out: ["blue-A", "blue-D", "blue-E", "green-D", "red-E", "yellow-C"],
    turns: 0,
    task: t("The card shows two tiles. Find them, by shape and colour, and drag them onto the white area."),
    praise: t("Ubongo! Cover the white area exactly, and the card is yours."),
  },
  {
    card: { colour: "yellow", tiles: ["C", "E"], area: ["###", "###"] },
    out: ["yellow-C", "yellow-E", "yellow-A", "red-A", "blue-E", "green-A"],
    turns: 1,
    task: t("These tiles lie the wrong way round. Tap a tile to turn it, or press R."),
    praise: t("Well done. You may turn a tile as often as you like."),
  },
  {
    card: { colour: "blue", tiles: ["C"], area: MIRRORED },
    out: ["blue-C"],
    turns: 0,
    isHopeless: true,
    task: t("This tile looks right. Turn it all the way round: does it ever fit?"),
    praise: t("Never! It is the mirror image, and tiles may not be flipped over."),
  },
  {
    card: { colour: "red", tiles: ["A", "B"], area: [".##", "###", "#.."] },
    out: null,
    turns: 1,
    task: t("Now with all 28 tiles. This card’s red tile bends the other way."),
    praise: t("Ubongo! In a game, the first to finish counts to 20, and the others hurry."),
  },
];

/** @param {import("../seam.js").Transport} transport */
export function start(transport) {
  let lesson = LESSONS[0];
  let turnsMade = 0;

  function finish() {
    stage.mats[0].isActive = false;
    stage.drag.cancelAll();
    play("call");
    pass();
  }

  const stage = new Stage(
    byId("stage"),
    (_mat, laid) => laid.length === lesson.card.tiles.length && finish(),
  );
  stage.seat([0]);
  stage.isOut = (tile) => lesson.out?.includes(`${tile.colour}-${tile.letter}`) ?? true;
  stage.onTurn = () => lesson.isHopeless && ++turnsMade === 4 && finish();

  const pass = teach("ubongo", LESSONS, (next) => {
    lesson = next;
    const [mat] = stage.mats;
    mat.show(lesson.card);
    stage.scatter();
    for (const tile of stage.tiles) if (mat.asksFor(tile)) tile.turns = lesson.turns;
    mat.isActive = true;
    stage.paint();
    announce(mat.description());
  });
  byId("finish").addEventListener(
    "click",
    once(() => openTable(transport, { game: "ubongo", seats: ["human", "computer:1"], options: {} })),
  );
}
