import type { GameState } from "../moves/game-state";
import { now } from "../search/budget";
import type { Searcher } from "../search/searcher";
import type { SearchResult } from "../search/types";
import type { Go } from "./go";
import type { Inbox } from "./inbox";
import { dividePerft } from "./perft";
import { movesOf, viewOf } from "./position";

/** Scripts send `go perft` and `quit` together, and expect the count. It gets this many ms. */
const PERFT_GRACE = 2000;

/** What UCI sends where there is no move. */
export const NULL_MOVE = "0000";

type Write = (line: string) => void;

/** Searches as `go` asked at `start`, reading new commands meanwhile, and always ends with `bestmove`. */
export function think(
  searcher: Searcher,
  game: GameState,
  go: Go,
  inbox: Inbox,
  write: Write,
  start: number,
): void {
  const { limits, moves, hold } = go;
  let clockStart = start;
  const isHeld = (): boolean =>
    hold === "infinite" || (hold === "ponder" && !inbox.has("ponderhit"));
  // At the end of the input, nobody is left to stop a search that has no end of its own.
  const isStopped = (): boolean =>
    inbox.has("stop") || inbox.has("quit") || (inbox.hasEnded && (!limits || isHeld()));
  const result = searcher.search(viewOf(game), {
    depth: limits?.depth,
    nodes: limits?.nodes,
    // Bare Stars are all that still ends the search's game where this one goes on.
    moves: (game.position.suns | game.position.moons) === 0 ? undefined : moves,
    shouldStop: () => {
      listen(inbox, write, false);
      if (isHeld()) clockStart = now();
      else if (now() - clockStart >= (limits?.milliseconds ?? Infinity)) return true;
      return isStopped();
    },
    onDepth: (soFar) => write(infoLine(soFar, now() - start)),
  });
  write(infoLine(result, now() - start));
  if (isHeld()) listen(inbox, write, false);
  while (isHeld() && !isStopped()) listen(inbox, write, true);
  const [move = (moves ?? movesOf(game))[0] ?? NULL_MOVE, expected] = result.line;
  write(`bestmove ${move}${expected ? ` ponder ${expected}` : ""}`);
}

/** Answers `go perft`. */
export function answerPerft(game: GameState, depth: number, inbox: Inbox, write: Write): void {
  let deadline = Infinity;
  const shouldStop = (): boolean => {
    listen(inbox, write, false);
    if (inbox.has("quit")) deadline = Math.min(deadline, now() + PERFT_GRACE);
    return inbox.has("stop") || now() >= deadline;
  };
  for (const line of dividePerft(game, depth, shouldStop)) write(line);
}

/** Reads ahead, and answers `isready` at once. After a `stop`, that waits for the `bestmove`. */
function listen(inbox: Inbox, write: Write, wait: boolean): void {
  inbox.fill(wait);
  if (inbox.has("stop")) return;
  for (let asked = inbox.remove("isready"); asked > 0; asked--) write("readyok");
}

function infoLine({ depth, score, winIn, nodes, line }: SearchResult, elapsed: number): string {
  const value = winIn === null ? `cp ${score}` : `mate ${winIn}`;
  const speed = Math.round((nodes * 1000) / Math.max(elapsed, 1));
  const figures = `nodes ${nodes} nps ${speed} time ${Math.round(elapsed)}`;
  return `info depth ${depth} score ${value} ${figures}${line.length > 0 ? ` pv ${line.join(" ")}` : ""}`;
}
