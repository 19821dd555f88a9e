// Move generation and search against Fairy-Stockfish, each on one thread, and the fastest wins.
import { ok, strictEqual } from "node:assert";
import { ChessBoard, type Move, perft, Searcher, search, type VariantName } from "@games/moonchess";
import wins from "../packages/moonchess/src/fixtures/wins.json";
import { rates, type Work } from "./lib/measure";
import { figure, report } from "./lib/report";
import { isLongRun } from "./lib/run-length";
import { startFairyStockfish } from "./moonchess/uci-engine";

const PERFT_DEPTH = 7;
const SEQUENCES = 93_452_340;
const LIST_DEPTH = 6;
// Many short rounds, since a shared machine's speed drifts from one second to the next.
const SEARCH_TIME = 500;

const peer = startFairyStockfish();
const searcher = new Searcher();

async function compare(
  label: string,
  { target, rounds }: { target?: number; rounds: number },
  ours: Work,
  theirs: Work,
): Promise<void> {
  const works: Record<string, Work> = peer ? { ours, theirs } : { ours };
  const speeds = await rates(works, { rounds, milliseconds: 0 });
  report(`moonchess: ${label}, nodes a second`, figure(speeds.ours as number));
  if (speeds.theirs === undefined) return;
  const ratio = (speeds.ours as number) / speeds.theirs;
  report(`moonchess: ${label} in Fairy-Stockfish`, figure(speeds.theirs));
  const verdict = target ? { text: `at least ${target}`, met: ratio >= target } : undefined;
  report(`moonchess: ${label}, times as fast`, figure(ratio), verdict);
}

function checked(sequences: number, expected: number): number {
  strictEqual(sequences, expected);
  return sequences;
}

async function theirPerft(depth: number, expected: number): Promise<number> {
  const lines = await peer?.ask(`position startpos\ngo perft ${depth}`, "Nodes searched");
  return checked(Number(lines?.at(-1)?.split(": ")[1]), expected);
}

/** As a user's own code would count: it lists every move by name, and copies the board to make one. */
function perftByLists(board: ChessBoard, depth: number): number {
  const moves = board.legalActions(board.turn);
  if (depth === 1) return moves.length;
  let total = 0;
  for (const move of moves) {
    const next = board.clone();
    next.step([move]);
    total += perftByLists(next, depth - 1);
  }
  return total;
}

// At the last ply our `perft` only counts bits, while Fairy-Stockfish fills a list of moves.
await compare(
  `perft ${PERFT_DEPTH}`,
  { target: 12, rounds: isLongRun ? 5 : 3 },
  () => checked(perft({}, PERFT_DEPTH), SEQUENCES),
  () => theirPerft(PERFT_DEPTH, SEQUENCES),
);

const listed = perft({}, LIST_DEPTH);
await compare(
  `perft ${LIST_DEPTH} through lists of moves`,
  { rounds: 5 },
  () => checked(perftByLists(new ChessBoard(), LIST_DEPTH), listed),
  () => theirPerft(LIST_DEPTH, listed),
);

// Both start from an empty table of 16 MB, and both count quiescence nodes.
// The network makes our nodes fewer and wiser, so moonchess-errors is the better measure.
await compare(
  "search",
  { target: 1.5, rounds: isLongRun ? 31 : 15 },
  () => {
    searcher.clear();
    return searcher.search({}, { milliseconds: SEARCH_TIME }).nodes;
  },
  async () => {
    await peer?.newGame();
    const lines = await peer?.ask(`position startpos\ngo movetime ${SEARCH_TIME}`, "bestmove");
    return Number(lines?.at(-2)?.match(/ nodes (\d+)/)?.[1]);
  },
);
peer?.quit();

let slowest = 0;
for (const { variant, fen, winInMoves, bestMoves } of wins.cases) {
  const start = performance.now();
  const { move, winIn } = search({ variant: variant as VariantName, fen }, { depth: 60 });
  slowest = Math.max(slowest, performance.now() - start);
  ok(winIn === winInMoves && bestMoves.includes(move as Move), `Missed the fastest win in ${fen}`);
}
const target = { text: "within a second", met: slowest < 1000 };
report(`moonchess: slowest of ${wins.cases.length} fastest wins`, `${figure(slowest)} ms`, target);
