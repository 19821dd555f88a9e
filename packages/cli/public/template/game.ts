import { deal, defineGame, oneOf } from "@games/core";

const DECK = Array.from({ length: 20 }, (_, index) => index + 1);

// Everyone bids a card in secret. The highest takes the prize, which grows each round.
export default defineGame({
  id: "my-game",
  title: "My Game",
  summary: "Bid a card in secret: the highest takes the prize",
  seats: { min: 2, max: 4 },
  setup: ({ seats, rng }) => ({
    hands: deal(DECK, Array(seats).fill(5), rng).map((hand) => hand.sort((a, b) => a - b)),
    bids: [] as number[],
    scores: Array<number>(seats).fill(0),
    prize: 1,
  }),
  // All seats choose at once. For turns, give one seat.
  active: (state) => [...state.hands.keys()],
  moves: (move) => ({
    bid: move({
      args: (state, seat) => ({ card: oneOf(state.hands[seat]) }),
      play(state, { card }, { seat }) {
        state.hands[seat] = state.hands[seat]?.filter((held) => held !== card) ?? [];
        state.bids[seat] = card;
      },
    }),
  }),
  *afterStep(state) {
    const { bids, prize, scores } = state;
    const seat = bids.indexOf(Math.max(...bids));
    scores[seat] = (scores[seat] ?? 0) + prize;
    state.prize += 1;
    yield { type: "won", seat, prize };
  },
  outcome({ prize, scores }) {
    if (prize <= 5) return null;
    const winners = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
    return { winners, reason: "the most points", scores };
  },
  // A seat is sent only this, so the other hands stay secret.
  view: ({ hands, ...open }, seat) => ({ ...open, hand: (seat !== null && hands[seat]) || [] }),
  // The test kit fails if the deal shows anywhere else.
  secrets: { mayKnow: (view) => view.hand },
  describeEvent: ({ seat, prize }, { names }) => `${names[seat]} takes ${prize}.`,
});
