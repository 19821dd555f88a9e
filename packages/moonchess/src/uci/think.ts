import type { GameState } from "../moves/game-state";
import { countSequences } from "../moves/perft";
import { legalMoves, type Position, positionAfter } from "../moves/position";
import { now, type Searcher } from "../search/searcher";
import type { SearchResult } from "../search/types";
import type { Dialogue } from "./dialogue";
import type { Go } from "./go";
import { movesOf, viewOf } from "./position";

/** A count this deep is over in milliseconds, so `stop` can wait for it. */
const UNBROKEN_DEPTH = 5;
/** Scripts send `go perft` and `quit` together, and expect the count. It gets this many ms. */
const PERFT_GRACE = 2000;

/** What UCI sends where there is no move. */
export const NULL_MOVE = "0000";

/** Searches as `go` asked at `start`, reading new commands meanwhile, and always ends with `bestmove`. */
export function think(
  searcher: Searcher,
  game: GameState,
  go: Go,
  io: Dialogue,
  start: number,
): void {
  const { limits, moves, hold } = go;
  let clockStart = start;
  const isHeld = (): boolean => hold === "infinite" || (hold === "ponder" && !io.has("ponderhit"));
  // At the end of the input, nobody is left to stop a search that has no end of its own.
  const isStopped = (): boolean =>
    io.has("stop") || io.has("quit") || (io.hasEnded && (!limits || isHeld()));
  const result = searcher.search(viewOf(game), {
    depth: limits?.depth,
    nodes: limits?.nodes,
    // Bare Stars are all that still ends the search's game where this one goes on.
    moves: (game.position.suns | game.position.moons) === 0 ? undefined : moves,
    shouldStop: () => {
      io.listen(false);
      if (isHeld()) clockStart = now();
      else if (now() - clockStart >= (limits?.milliseconds ?? Infinity)) return true;
      return isStopped();
    },
    onDepth: (soFar) => io.write(infoLine(soFar, now() - start)),
  });
  io.write(infoLine(result, now() - start));
  if (isHeld()) io.listen(false);
  while (isHeld() && !isStopped()) io.listen(true);
  const [move = (moves ?? movesOf(game))[0] ?? NULL_MOVE, expected] = result.line;
  io.write(`bestmove ${move}${expected ? ` ponder ${expected}` : ""}`);
}

/** Answers `go perft`, with the count after each legal move and the total. */
export function answerPerft(game: GameState, depth: number, io: Dialogue): void {
  const { reach } = game.set;
  let deadline = Infinity;
  const shouldStop = (): boolean => {
    io.listen(false);
    if (io.has("quit")) deadline = Math.min(deadline, now() + PERFT_GRACE);
    return io.has("stop") || now() >= deadline;
  };
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  /** A count is `NaN` once it has been stopped. */
  const divide = (position: Position, plies: number): number[] =>
    legalMoves(reach, position).map((move) => {
      const next = positionAfter(position, move);
      if (plies > UNBROKEN_DEPTH && shouldStop()) return Number.NaN;
      if (plies - 1 > UNBROKEN_DEPTH) return sum(divide(next, plies - 1));
      return countSequences(reach, next, plies - 1);
    });
  const counts = divide(game.position, depth);
  const total = sum(counts);
  const each = movesOf(game).map((move, index) => `${move}: ${counts[index]}`);
  const answer = [...each, "", `Nodes searched: ${total}`, ""];
  const lines = Number.isNaN(total) ? ["info string The count was stopped."] : answer;
  for (const line of lines) io.write(line);
}

function infoLine({ depth, score, winIn, nodes, line }: SearchResult, elapsed: number): string {
  const value = winIn === null ? `cp ${score}` : `mate ${winIn}`;
  const speed = Math.round((nodes * 1000) / Math.max(elapsed, 1));
  const figures = `nodes ${nodes} nps ${speed} time ${Math.round(elapsed)}`;
  return `info depth ${depth} score ${value} ${figures}${line.length > 0 ? ` pv ${line.join(" ")}` : ""}`;
}
