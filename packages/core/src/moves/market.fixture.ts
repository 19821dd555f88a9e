// A seat offers goods for a price, and the first of the others to accept has them.
import { integer, oneOf, someOf, text } from "./arguments";
import { defineGame } from "./define-game";

export const marketSpec = {
  id: "market",
  seats: { min: 3, max: 6 },
  setup: ({ seats }) => ({
    hands: Array.from({ length: seats }, () => ["wool", "ore", "wool", "Red wine"]),
    turn: 0,
    offer: null,
    deals: 0,
  }),
  active: (s) =>
    s.offer ? { any: [...s.hands.keys()].filter((seat) => seat !== s.turn), within: 5000 } : s.turn,
  moves: (move) => ({
    offer: move({
      args: (s, seat) => !s.offer && { give: someOf(s.hands[seat], 1, 3), price: integer(0, 9) },
      check: (_, { price }) => (price > 7 ? "That is above the limit." : null),
      *play(s, offer, { seat }) {
        s.offer = offer;
        yield { type: "offered", seat };
      },
    }),
    accept: move({
      args: (s) => s.offer !== null && {},
      play: (_, __, { seat }) => [{ type: "accepted", seat }],
    }),
  }),
  *afterStep(s, { movers }) {
    if (movers[0] === s.turn) return;
    Object.assign(s, { offer: null, turn: (s.turn + 1) % s.hands.length, deals: s.deals + 1 });
    yield { type: "closed", movers };
  },
  outcome: (s) => (s.deals > 2 ? { winners: [2, 0], reason: "richest" } : null),
  view: (s) => s,
  imagine: (view) => view,
};
export const market = defineGame(marketSpec);

/** A game of one step for one seat, with these moves. It keeps what was played. */
export function gameOf(moves, changes = {}) {
  const entries = Object.entries(moves).map(([name, move]) => [
    name,
    {
      ...(typeof move === "function" ? { args: move } : move),
      play: (s, args) => void s.played.push([name, args]),
    },
  ]);
  return defineGame({
    id: "one",
    seats: 1,
    setup: () => ({ played: [] }),
    active: () => 0,
    moves: () => Object.fromEntries(entries),
    outcome: (s) => (s.played.length > 0 ? { winner: 0, reason: "played" } : null),
    view: (s) => s,
    ...changes,
  });
}

export const clue = () => ({ clue: text(20, ["big"]), count: integer(0, 9) });
export const jump = () => [
  { piece: oneOf(["a1"]), to: oneOf(["a2", "b2"]) },
  { piece: oneOf(["c1"]), to: oneOf(["c2"]) },
];
