import type { GameState } from "../moves/game-state";
import { perft } from "../moves/perft";
import { makePosition } from "../notation/fen";
import { gameAfter, movesOf } from "./position";

/** A count this deep is over in milliseconds, so `stop` can wait for it. */
const UNBROKEN_DEPTH = 5;

/** The answer to `go perft`: the count after each legal move, and the total. */
export function dividePerft(root: GameState, depth: number, shouldStop: () => boolean): string[] {
  /** `NaN` once it has been stopped. */
  const count = (game: GameState, plies: number): number => {
    if (plies >= UNBROKEN_DEPTH && shouldStop()) return Number.NaN;
    if (plies <= UNBROKEN_DEPTH) {
      return perft({ variant: game.set.variant, fen: makePosition(game.position) }, plies);
    }
    return movesOf(game).reduce((sum, move) => sum + count(gameAfter(game, move), plies - 1), 0);
  };
  const lines: string[] = [];
  let total = 0;
  for (const move of movesOf(root)) {
    const sequences = count(gameAfter(root, move), depth - 1);
    lines.push(`${move}: ${sequences}`);
    total += sequences;
  }
  if (Number.isNaN(total)) return ["info string The count was stopped."];
  return [...lines, "", `Nodes searched: ${total}`, ""];
}
