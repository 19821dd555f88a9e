// Hearts as numbers. The seats are counted from the learner's own, going left.
import type { Encoding, TypesOf } from "@games/core";
import { DECK, suitOf } from "./cards";
import type { hearts } from "./rules";

/**
 * The tensor's rows, each with a place for every card. TRICK and VOID have one for each seat. COUNTS
 * holds 4 points over 26, 4 totals over the target, 4 directions, and whether the seats are passing.
 */
const [HAND, PASSED, PLAYED, TRICK, VOID, COUNTS] = [0, 1, 2, 3, 7, 11];

export const encoding = (): Encoding<TypesOf<typeof hearts>> => ({
  // A pass is three picks.
  actions: [
    ...DECK.map((card) => `play card=${card}`),
    ...DECK.map((card) => `pass cards=${card}`),
  ],
  shape: [COUNTS + 1, DECK.length],
  write(view, seat, out, picked = []) {
    const mark = (row: number, cards: readonly string[]) => {
      for (const card of cards) out[row * DECK.length + DECK.indexOf(card)] = 1;
    };
    mark(HAND, view.hand);
    mark(PASSED, [...view.passed, ...DECK.filter((_, at) => picked.includes(DECK.length + at))]);
    mark(PLAYED, view.played);
    const counts = out.subarray(COUNTS * DECK.length);
    for (let place = 0; place < 4; place++) {
      const other = (seat + place) % 4;
      const turn = (other + 4 - view.leader) % 4;
      const lacked = DECK.filter((card) => view.voids[other]?.includes(suitOf(card)));
      mark(TRICK + place, view.trick.slice(turn, turn + 1));
      mark(VOID + place, lacked);
      counts[place] = (view.points[other] ?? 0) / 26;
      counts[4 + place] = (view.totals[other] ?? 0) / view.target;
    }
    counts[8 + view.pass] = 1;
    counts[12] = view.isPassing ? 1 : 0;
  },
  // Once the last card is played, the totals include the hand.
  progress: ({ totals, points, played }, seat) =>
    0 - (totals[seat] ?? 0) - (played.length < DECK.length ? (points[seat] ?? 0) : 0),
});
