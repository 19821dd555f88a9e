// Each seat rolls its dice in secret. In turn, a seat either raises the bid, as in "bid 3 5" for at
// least three fives on the table, or calls "liar". Whoever was wrong loses a die, and all roll again.
import { defineGame, integer, type Rng } from "@games/core";

interface State {
  hands: number[][];
  turn: number;
  bid: { seat: number; count: number; face: number } | null;
  /** The seats that have lost their last die, in that order. */
  out: number[];
}

const roll = (dice: number, rng: Rng) => Array.from({ length: dice }, () => 1 + rng.int(6)).sort();

export default defineGame({
  id: "liars-dice",
  version: 2,
  seats: { min: 2, max: 5, option: "players" },
  options: (input) => ({ dice: input.fields(["dice"]).dice.integer(1, 5, 5) }),
  setup({ seats, options, rng }): State {
    const hands = Array.from({ length: seats }, () => roll(options.dice, rng));
    return { hands, turn: 0, bid: null, out: [] };
  },
  active: (state) => state.turn,
  moves: (move) => ({
    liar: move({
      args: (state) => state.bid !== null,
      *play(state, _, { seat, rng }) {
        const { hands, bid } = state;
        const found = hands.flat().filter((face) => face === bid?.face).length;
        const loser = bid && found < bid.count ? bid.seat : seat;
        yield { type: "showdown", seat, hands, loser };
        state.hands = hands.map((hand, at) => roll(hand.length - (at === loser ? 1 : 0), rng));
        if (state.hands[loser]?.length === 0) state.out.push(loser);
        for (const [seat, dice] of state.hands.entries()) yield { type: "rolled", seat, dice };
        Object.assign(state, { bid: null, turn: loser });
      },
    }),
    bid: move({
      // A higher face, or more dice.
      args: ({ hands, bid }) => [
        bid && { count: integer(bid.count, bid.count), face: integer(bid.face + 1, 6) },
        {
          count: integer(
            (bid?.count ?? 0) + 1,
            hands.reduce((dice, hand) => dice + hand.length, 0),
          ),
          face: integer(1, 6),
        },
      ],
      *play(state, { count, face }, { seat }) {
        Object.assign(state, { bid: { seat, count, face }, turn: (seat + 1) % state.hands.length });
        yield { type: "bid", seat, count, face };
      },
    }),
  }),
  afterStep(state) {
    while (state.out.includes(state.turn)) state.turn = (state.turn + 1) % state.hands.length;
  },
  outcome({ hands, turn, out }) {
    if (out.length < hands.length - 1) return null;
    // A seat scores a point for each one that it outlasted.
    const scores = hands.map((_, seat) => [...out, turn].indexOf(seat));
    return { winners: [turn], reason: "last-dice", scores };
  },
  view({ hands, ...open }, seat) {
    const hand = seat === null ? [] : (hands[seat] ?? []);
    return { ...open, seat, hand, counts: hands.map((dice) => dice.length) };
  },
  eventFor: (event, seat) => (event.type === "rolled" && event.seat !== seat ? null : event),
  secrets: {
    mayKnow: (view) => view.hand,
    reveals: (event) => event.type === "showdown" && event.hands,
  },
  imagine({ seat, hand, counts, ...open }, rng) {
    return { ...open, hands: counts.map((count, at) => (at === seat ? hand : roll(count, rng))) };
  },
  upgradeAction: (action) => action.replace(/^(\d+)x(\d)$/, "bid count=$1 face=$2"),
  outOfPlay: (view) => view.out,
  title: "Liar's Dice",
  summary: "Bid on everyone's dice, seeing only your own",
  instructions: `Everyone rolls their dice in secret. In turn, bid on all the dice: "bid 3 5" claims at least three fives. No face is wild. A bid must name more dice than the last, or as many of a higher face.
Or call "liar": whoever was wrong loses a die and starts the next round. The last with dice wins.`,
  render({ hand, counts, bid }) {
    const own = hand.length > 0 ? [`Your dice: ${hand.join(" ")}`] : [];
    const standing = bid ? `${bid.count}x${bid.face}` : "none";
    return [...own, `Dice left: ${counts.join(", ")}`, `Bid: ${standing}`].join("\n");
  },
  describeEvent(event, { names }) {
    const name = names[event.seat];
    if (event.type === "bid") return `${name} bids ${event.count}x${event.face}.`;
    if (event.type === "rolled") return event.dice[0] ? `You roll ${event.dice.join(" ")}.` : null;
    const hands = event.hands.map((hand) => hand.join(" ") || "-").join(" | ");
    return `${name} calls liar: ${hands}. ${names[event.loser]} loses a die.`;
  },
  describeReason: () => "nobody else has dice",
  search: {
    // Between rounds, a seat's chance to outlast another is about its share of their dice.
    evaluate(world) {
      const { bid, counts, out } = world.view(null);
      // The sum includes the seat itself, which counts a half.
      const outlasted = (own: number) =>
        counts.reduce((sum, other) => sum + own / (own + other), -0.5);
      return bid ? null : counts.map((own, seat) => (own > 0 ? outlasted(own) : out.indexOf(seat)));
    },
  },
  worstScore: () => 0,
  bestScore: ({ players }) => players - 1,
});
