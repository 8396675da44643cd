// What a finished card is a first of, for the sticker album.

const QUICK_MS = 10_000;
const CLOSE_MS = 3000;

/** @param {{time: number | null, hinted: boolean, laid: unknown[]}[]} cards By seat, at the round's end.
 * @param {number} seat @param {number} count The seconds that the others get after a call. */
export function featsOfCard(cards, seat, count) {
  const { time, hinted, laid } = cards[seat];
  if (time === null) return [];
  const behind = time - Math.min(...cards.flatMap((each) => each.time ?? []));
  const feats = {
    card: true,
    call: cards.length > 1 && behind === 0,
    quick: !hinted && time < QUICK_MS,
    close: behind > 0 && behind > 1000 * count - CLOSE_MS,
    four: laid.length === 4,
    five: laid.length === 5,
  };
  return Object.entries(feats).flatMap(([id, isDone]) => (isDone ? id : []));
}
