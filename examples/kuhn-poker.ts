// The smallest poker. Each seat antes a chip and gets one card, from a deck with one card to spare.
// In turn they check, or bet a second chip. After a bet, each of the others calls or folds.
import { defineRuleset, type GameDefinition, pick, type Rng, type TypesOf } from "@games/core";

type Move = "check" | "bet" | "call" | "fold";

interface State {
  /** Each seat's card, or `null` before the deal. */
  cards: (string | null)[];
  moves: Move[];
}

/** From low to high. A game uses the last few. */
const RANKS = ["8", "9", "10", "J", "Q", "K"];

/** Gives a card to each seat that has none. */
function deal(cards: State["cards"], rng: Rng): string[] {
  let deck = RANKS.slice(-cards.length - 1).filter((card) => !cards.includes(card));
  return cards.map((held) => {
    const card = held ?? pick(deck, rng);
    deck = deck.filter((other) => other !== card);
    return card;
  });
}

/** What each seat has put in the pot. */
function stakes({ cards, moves }: State): number[] {
  const paid = cards.map(() => 1);
  for (const [turn, move] of moves.entries()) {
    if (move === "bet" || move === "call") paid[turn % cards.length] = 2;
  }
  return paid;
}

/** The seats that are left when the betting is over, or none while it goes on. */
function finalists(state: State): number[] {
  const { cards, moves } = state;
  if (moves.length < Math.max(0, moves.indexOf("bet")) + cards.length) return [];
  const paid = stakes(state);
  return [...cards.keys()].filter((seat) => paid[seat] === Math.max(...paid));
}

/** The cards that lie face up. Someone who wins because all the others fold shows nothing. */
function shown(state: State): State["cards"] {
  const left = finalists(state);
  return state.cards.map((card, seat) => (left.length > 1 && left.includes(seat) ? card : null));
}

export const rules = defineRuleset({
  id: "kuhn-poker",
  options: (input) => ({ players: input.fields(["players"]).players.integer(2, 5, 2) }),
  seats: (options) => options.players,
  actions: ["check", "bet", "call", "fold"],
  setup: ({ players }): State => ({ cards: Array(players).fill(null), moves: [] }),
  // The deal is a step of its own, in which nobody acts, so that it can have events.
  active: ({ cards, moves }) => (cards[0] ? moves.length % cards.length : []),
  legalActions: ({ moves }) => (moves.includes("bet") ? ["fold", "call"] : ["check", "bet"]),
  *step(state, [move], rng) {
    if (!state.cards[0]) {
      state.cards = deal(state.cards, rng);
      for (const [seat, card] of state.cards.entries()) yield { type: "dealt", seat, card };
      return;
    }
    yield { type: "moved", seat: state.moves.length % state.cards.length, move };
    state.moves.push(move);
    for (const [seat, card] of shown(state).entries()) {
      if (card) yield { type: "shown", seat, card };
    }
  },
  outcome(state) {
    const left = finalists(state);
    if (left.length === 0) return null;
    const rank = (seat: number) => RANKS.indexOf(state.cards[seat] ?? "");
    const winner = left.reduce((best, seat) => (rank(seat) > rank(best) ? seat : best));
    const paid = stakes(state);
    const pot = paid.reduce((sum, chips) => sum + chips);
    const scores = paid.map((chips, seat) => (seat === winner ? pot : 0) - chips);
    return { winner, reason: left.length > 1 ? "showdown" : "fold", scores };
  },
  view: (state, seat) => ({
    cards: shown(state).map((card, at) => (at === seat ? (state.cards[at] ?? null) : card)),
    dealt: state.cards[0] !== null,
    moves: state.moves,
  }),
  eventFor: (event, seat) => (event.type === "dealt" && event.seat !== seat ? null : event),
  secrets: { mayKnow: (view, seat) => seat !== null && view.cards[seat] },
  imagine: ({ cards, dealt, moves }, rng) => ({ cards: dealt ? deal(cards, rng) : cards, moves }),
});

export default {
  rules,
  title: "Kuhn poker",
  summary: "One card each and one bet: the smallest game with a bluff in it",
  instructions: `Each player antes a chip and gets one card, from a deck with one card to spare. The king is highest.
In turn, "check", or "bet" a second chip. After a bet, each of the others must "call" or "fold". The highest card that is still in takes the pot.`,
  render(view) {
    const pot = stakes(view).reduce((sum, chips) => sum + chips);
    const cards = view.cards.map((card) => `[${card ?? "?"}]`).join(" ");
    return `Cards: ${cards}\nPot: ${pot}\nBetting: ${view.moves.join(", ") || "none yet"}`;
  },
  describeEvent(event, { names }) {
    if (event.type === "dealt") return `You draw the ${event.card}.`;
    const name = names[event.seat];
    return event.type === "moved" ? `${name} ${event.move}s.` : `${name} shows the ${event.card}.`;
  },
  describeReason: ({ reason }) => (reason === "fold" ? "nobody called" : "the highest card"),
  worstScore: () => -2,
  bestScore: ({ players }) => 2 * (players - 1),
  // A folded hand is never shown.
  openAtEnd: "nobody",
} satisfies GameDefinition<TypesOf<typeof rules>>;
