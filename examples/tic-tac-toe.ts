import { defineRuleset, type GameDefinition, type TypesOf } from "@games/core";

const SQUARES = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

export const rules = defineRuleset({
  id: "tic-tac-toe",
  seats: 2,
  // A square holds its number until a seat marks it.
  setup: () => ({ board: SQUARES, turn: 0 }),
  active: (state) => state.turn,
  legalActions: (state) => SQUARES.filter((square) => state.board.includes(square)),
  step(state, [square]) {
    state.board[SQUARES.indexOf(square)] = state.turn === 0 ? "X" : "O";
    state.turn = 1 - state.turn;
  },
  outcome({ board, turn }) {
    const marks = LINES.map((line) => [...line].map((at) => board[Number(at)]).join(""));
    if (marks.includes("XXX") || marks.includes("OOO")) return { winner: 1 - turn, reason: "line" };
    return board.some((mark) => SQUARES.includes(mark)) ? null : { winner: null, reason: "full" };
  },
  view: (state) => state,
  imagine: (view) => view,
});

export default {
  rules,
  title: "Tic-tac-toe",
  instructions: "In turn, mark a free square by its number, from 1 to 9. Three in a row wins.",
  // Two planes: the seat's own marks, and its rival's.
  encoding: () => ({
    actions: SQUARES,
    shape: [2, 3, 3],
    write({ board }, seat, out) {
      for (const [at, mark] of board.entries()) {
        if (!SQUARES.includes(mark)) out[mark === "XO"[seat] ? at : 9 + at] = 1;
      }
    },
  }),
  seatNames: () => ["X", "O"],
  render: ({ board }) => [0, 3, 6].map((row) => board.slice(row, row + 3).join(" ")).join("\n"),
  describeReason: ({ reason }) => (reason === "line" ? "three in a row" : "the board is full"),
  hasSecrets: () => false,
} satisfies GameDefinition<TypesOf<typeof rules>>;
