// Two seats ante a chip and get one card each, from six. They bet, one card is turned up, and they
// bet again. A pair with that card wins, or else the higher card.
import { defineRuleset, type GameDefinition, pick, type Rng, type TypesOf } from "@games/core";

type Move = "check" | "bet" | "call" | "raise" | "fold";

interface State {
  /** Each seat's card, or `null` before the deal. */
  cards: (string | null)[];
  board: string | null;
  /** The moves of each round of betting so far. Seat 0 opens both. */
  rounds: Move[][];
  /** What each seat has put in the pot. */
  stakes: [number, number];
}

const DECK = ["J♠", "J♥", "Q♠", "Q♥", "K♠", "K♥"];

function draw(taken: (string | null)[], rng: Rng): string {
  const deck = DECK.filter((card) => !taken.includes(card));
  return pick(deck, rng);
}

/** Gives a card to each seat that has none. */
function deal({ cards, board }: State, rng: Rng): string[] {
  const first = cards[0] ?? draw([...cards, board], rng);
  return [first, cards[1] ?? draw([first, board], rng)];
}

const betting = ({ rounds }: State) => rounds.at(-1) ?? [];
const isSettled = (moves: Move[]) => moves.at(-1) === "call" || moves[1] === "check";
const isShowdown = (state: State) => state.board !== null && isSettled(betting(state));

export const rules = defineRuleset({
  id: "leduc-poker",
  seats: 2,
  actions: ["check", "bet", "call", "raise", "fold"],
  setup: (): State => ({ cards: [null, null], board: null, rounds: [], stakes: [1, 1] }),
  // The deal is a step of its own, in which nobody acts, so that it can have events.
  active: (state) => (state.rounds.length > 0 ? betting(state).length % 2 : []),
  legalActions(state) {
    const last = betting(state).at(-1);
    if (last === "bet") return ["fold", "call", "raise"];
    return last === "raise" ? ["fold", "call"] : ["check", "bet"];
  },
  *step(state, [move], rng) {
    if (state.rounds.length === 0) {
      Object.assign(state, { cards: deal(state, rng), rounds: [[]] });
      for (const [seat, card] of state.cards.entries()) yield { type: "dealt", seat, card };
      return;
    }
    const moves = betting(state);
    const seat = moves.length % 2;
    const raise = move === "bet" || move === "raise" ? 2 * state.rounds.length : 0;
    if (move !== "fold") state.stakes[seat] = Math.max(...state.stakes) + raise;
    moves.push(move);
    yield { type: "moved", seat, move };
    if (isShowdown(state)) {
      for (const [seat, card] of state.cards.entries()) yield { type: "shown", seat, card };
    } else if (isSettled(moves)) {
      state.board = draw(state.cards, rng);
      state.rounds.push([]);
      yield { type: "turned", card: state.board };
    }
  },
  outcome(state) {
    const won = (winner: number, reason: string) => {
      const chips = Math.min(...state.stakes);
      return { winner, reason, scores: winner === 0 ? [chips, -chips] : [-chips, chips] };
    };
    if (betting(state).at(-1) === "fold") return won(betting(state).length % 2, "fold");
    if (!isShowdown(state)) return null;
    const pair = state.cards.findIndex((card) => card?.[0] === state.board?.[0]);
    if (pair >= 0) return won(pair, "pair");
    const [first = 0, second = 0] = state.cards.map((card) => "JQK".indexOf(card?.[0] ?? ""));
    if (first === second) return { winner: null, reason: "split", scores: [0, 0] };
    return won(first > second ? 0 : 1, "high-card");
  },
  view: (state, seat): State => ({
    ...state,
    cards: state.cards.map((card, at) => (at === seat || isShowdown(state) ? card : null)),
  }),
  eventFor: (event, seat) => (event.type === "dealt" && event.seat !== seat ? null : event),
  secrets: { mayKnow: (view, seat) => [view.board, seat !== null && view.cards[seat]] },
  imagine: (view, rng) => (view.rounds.length > 0 ? { ...view, cards: deal(view, rng) } : view),
});

const REASONS: Record<string, string> = {
  fold: "the other folded",
  pair: "a pair",
  "high-card": "the higher card",
  split: "the cards are of one rank",
};

export default {
  rules,
  title: "Leduc poker",
  summary: "Six cards and two rounds of betting: hold'em in miniature",
  instructions: `Both players ante a chip and get one card, from two jacks, two queens and two kings. They bet, one card is turned up, and they bet again.
You may "check" or "bet". Facing a bet, "fold", "call" or "raise", with one raise a round. A bet or a raise is 2 chips in the first round, and 4 in the second.
A pair with the card turned up takes the pot, or else the higher card. Equal cards split it.`,
  render({ cards, board, rounds, stakes }) {
    const faces = cards.map((card) => `[${card ?? "?"}]`).join(" ");
    const moves = rounds.map((round) => round.join(", ") || "none yet").join(" / ");
    const pot = stakes[0] + stakes[1];
    return `Cards: ${faces}\nBoard: [${board ?? "?"}]\nPot: ${pot}\nBetting: ${moves || "none yet"}`;
  },
  describeEvent(event, { names }) {
    if (event.type === "dealt") return `You draw the ${event.card}.`;
    if (event.type === "turned") return `The ${event.card} is turned up.`;
    const name = names[event.seat];
    return event.type === "moved" ? `${name} ${event.move}s.` : `${name} shows the ${event.card}.`;
  },
  describeReason: ({ reason }) => REASONS[reason] ?? null,
  // The ante, and a bet and a raise in each round.
  worstScore: () => -13,
  // A folded hand is never shown.
  openAtEnd: "nobody",
} satisfies GameDefinition<TypesOf<typeof rules>>;
