import { assertStep, InputReader } from "@games/core";
import { type ChessBoard, type MoonchessTypes, type Move, moonchessRules } from "@games/moonchess";
import type { Limits, Task } from "./job";
import { quote, readNumber } from "./words";

const MOST = Number.MAX_SAFE_INTEGER;
const DEEPEST = 60;
/** The range of each parameter that takes a number. An interface may send a clock below zero. */
const RANGES = {
  depth: [1, MOST],
  nodes: [1, MOST],
  mate: [1, MOST],
  movetime: [0, MOST],
  movestogo: [0, MOST],
  wtime: [-MOST, MOST],
  btime: [-MOST, MOST],
  winc: [0, MOST],
  binc: [0, MOST],
  perft: [1, 12],
} as const;
const KEYWORDS = [...Object.keys(RANGES), "infinite", "ponder", "searchmoves"];
/** Milliseconds kept back for the answer to travel: from a fixed time, and from a running clock. */
const REPLY_TIME = 1;
const CLOCK_RESERVE = 50;
const USUAL_MOVES_TO_GO = 20;
/** The search prunes, and so may need a few plies more than a win is long to see it. */
const SPARE_PLIES = 6;

type Numbers = Partial<Record<keyof typeof RANGES, number>>;

/** What the words after `go` ask for, and those of them that mean nothing. */
export function readGo(words: string[], board: ChessBoard): { task: Task; unknown: string[] } {
  const numbers: Numbers = {};
  const unknown: string[] = [];
  let hold: Limits["hold"];
  let moves: Move[] | undefined;
  for (let index = 0; index < words.length; ) {
    const word = words[index++] as string;
    const keyword = word.toLowerCase();
    if (keyword === "infinite" || keyword === "ponder") hold = hold === "infinite" ? hold : keyword;
    else if (keyword === "searchmoves") {
      const rest = words.slice(index);
      const end = rest.findIndex((next) => KEYWORDS.includes(next.toLowerCase()));
      const listed = end < 0 ? rest : rest.slice(0, end);
      moves = readMoves(listed, board);
      index += listed.length;
    } else if (Object.hasOwn(RANGES, keyword)) {
      const name = keyword as keyof Numbers;
      numbers[name] = readNumber(name, words[index++], RANGES[name][0], RANGES[name][1]);
    } else unknown.push(word);
  }
  // A mistyped limit must not start a search without end.
  if (unknown.length > 0 && Object.keys(numbers).length === 0 && !hold) {
    new InputReader(words, "go").refuse(`does not know ${quote(unknown)}`);
  }
  const view = board.view();
  if (numbers.perft) return { task: { type: "perft", view, depth: numbers.perft }, unknown };
  const limits = { ...limitsOf(numbers, board), moves, hold };
  return { task: { type: "search", view, limits }, unknown };
}

function readMoves(words: readonly string[], board: ChessBoard): Move[] {
  if (words.length === 0) new InputReader(undefined, "searchmoves").expected("a list of moves");
  const moves = [...new Set(words.map(moonchessRules.parseAction))];
  for (const move of moves) assertStep<MoonchessTypes>(board, [move]);
  return moves;
}

function limitsOf(numbers: Numbers, board: ChessBoard): Limits {
  const { nodes, movetime = Infinity, mate = Infinity, movestogo } = numbers;
  const { wtime, btime, winc, binc } = numbers;
  const [left, increment = 0] = board.turn === 0 ? [wtime, winc] : [btime, binc];
  let milliseconds = movetime - REPLY_TIME;
  if (left !== undefined) {
    const usable = left - CLOCK_RESERVE;
    const share = usable / (movestogo || USUAL_MOVES_TO_GO) + increment * 0.75;
    const isForced = board.legalActions(board.turn).length === 1;
    // The increment comes only after the move, so it can never pay for it.
    milliseconds = Math.min(milliseconds, isForced ? 0 : share, usable * 0.8);
  }
  const depth = Math.min(numbers.depth ?? Infinity, 2 * mate + SPARE_PLIES);
  return {
    depth: depth === Infinity ? undefined : Math.min(depth, DEEPEST),
    nodes,
    milliseconds: milliseconds === Infinity ? undefined : Math.max(0, milliseconds),
  };
}
