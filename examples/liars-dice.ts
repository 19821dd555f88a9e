// Each seat rolls its dice in secret. In turn, a seat either raises the bid, as in "3x5" for at
// least three fives on the table, or calls "liar". Whoever was wrong loses a die, and all roll again.
import { defineRuleset, type GameDefinition, type Rng, type TypesOf } from "@games/core";

interface State {
  hands: number[][];
  turn: number;
  bid: { seat: number; count: number; face: number } | null;
  /** The seats that have lost their last die, in that order. */
  out: number[];
}

const FACES = [1, 2, 3, 4, 5, 6];
const BIDS = Array.from({ length: 25 }, (_, at) => FACES.map((face) => `${at + 1}x${face}`)).flat();
const roll = (dice: number, rng: Rng) => Array.from({ length: dice }, () => 1 + rng.int(6)).sort();

export const rules = defineRuleset({
  id: "liars-dice",
  options(input) {
    const { players, dice } = input.fields(["players", "dice"]);
    return { players: players.integer(2, 5, 2), dice: dice.integer(1, 5, 5) };
  },
  seats: (options) => options.players,
  setup({ players, dice }, rng): State {
    const hands = Array.from({ length: players }, () => roll(dice, rng));
    return { hands, turn: 0, bid: null, out: [] };
  },
  active: (state) => state.turn,
  legalActions({ hands, bid }) {
    const end = 6 * hands.reduce((dice, hand) => dice + hand.length, 0);
    return bid ? ["liar", ...BIDS.slice(6 * (bid.count - 1) + bid.face, end)] : BIDS.slice(0, end);
  },
  *step(state, [action], rng) {
    const { hands, bid, turn } = state;
    if (bid && action === "liar") {
      const found = hands.flat().filter((face) => face === bid.face).length;
      const loser = found >= bid.count ? turn : bid.seat;
      yield { type: "showdown", seat: turn, hands, loser };
      state.hands = hands.map((hand, seat) => roll(hand.length - (seat === loser ? 1 : 0), rng));
      if (state.hands[loser]?.length === 0) state.out.push(loser);
      for (const [seat, dice] of state.hands.entries()) yield { type: "rolled", seat, dice };
      Object.assign(state, { bid: null, turn: loser });
    } else {
      const [count = 0, face = 0] = action.split("x").map(Number);
      Object.assign(state, { bid: { seat: turn, count, face }, turn: (turn + 1) % hands.length });
      yield { type: "bid", seat: turn, count, face };
    }
    while (state.out.includes(state.turn)) state.turn = (state.turn + 1) % hands.length;
  },
  outcome({ hands, turn, out }) {
    if (out.length < hands.length - 1) return null;
    // A seat scores a point for each one that it outlasted.
    const scores = hands.map((_, seat) => [...out, turn].indexOf(seat));
    return { winner: turn, reason: "last-dice", scores };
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
});

export default {
  rules,
  title: "Liar's Dice",
  summary: "Bid on everyone's dice, seeing only your own",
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
} satisfies GameDefinition<TypesOf<typeof rules>>;
