import { ChessBoard, type MoonchessView, type Move, perft } from "@games/moonchess";

/** A count this deep is over in milliseconds, so `stop` can wait for it. */
const UNBROKEN_DEPTH = 5;

/** The answer to `go perft`: the count after each legal move, and the total. */
export function dividePerft(
  { variant, fen }: MoonchessView,
  depth: number,
  shouldStop: () => boolean,
): string[] {
  // Without its counts, since a board that the move limit has drawn lists no moves.
  const setUp = (text: string): ChessBoard =>
    new ChessBoard({ variant, fen: text.split(" ", 2).join(" ") });
  const after = (board: ChessBoard, move: Move): ChessBoard => {
    const next = board.clone();
    next.step([move]);
    return setUp(next.fen);
  };
  /** `NaN` once it has been stopped. */
  const count = (board: ChessBoard, plies: number): number => {
    if (plies >= UNBROKEN_DEPTH && shouldStop()) return Number.NaN;
    if (plies <= UNBROKEN_DEPTH || board.outcome) return perft({ variant, fen: board.fen }, plies);
    const moves = board.legalActions(board.turn);
    return moves.reduce((sum, move) => sum + count(after(board, move), plies - 1), 0);
  };

  const root = setUp(fen);
  const lines: string[] = [];
  let total = root.outcome ? count(root, depth) : 0;
  for (const move of root.legalActions(root.turn)) {
    const sequences = count(after(root, move), depth - 1);
    lines.push(`${move}: ${sequences}`);
    total += sequences;
  }
  if (Number.isNaN(total)) return ["info string The count was stopped."];
  return [...lines, "", `Nodes searched: ${total}`, ""];
}
