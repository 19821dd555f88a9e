// Rewrites the opening book in the package's source. Run it again after a change to the search.
//
//   npx tsx bench/moonchess/make-book.ts FOLDER
import { writeFileSync } from "node:fs";
import { folderStore } from "../../apps/console/src/tables/folder-store";
import { ChessBoard, openTables } from "../../packages/moonchess/src/index";
import { readGame } from "../../packages/moonchess/src/moves/game-state";
import { mirrorPosition } from "../../packages/moonchess/src/search/book";
import { deepen } from "../../packages/moonchess/src/search/deepen";
import { DEEPEST } from "../../packages/moonchess/src/search/scores";
import { TranspositionTable } from "../../packages/moonchess/src/search/transposition-table";
import { Tree } from "../../packages/moonchess/src/search/tree";
import type { SearchResult } from "../../packages/moonchess/src/search/types";
import type { ExactMove } from "../../packages/moonchess/src/tables/types";

const FILE = new URL("../../packages/moonchess/src/search/book.json", import.meta.url);
const ENTRIES = 200;
const PLIES = 9;
/** The likeliest so many positions are tried at each ply. */
const WIDTH = 300;
/** How likely a move that errs is to be played, beside one that does not. */
const SLIP_WEIGHT = 0.15;
const NODES = 4000;

const tables = openTables(folderStore(process.argv[2] ?? "."));
const entries = new Map<string, { keep: string[]; worth: number }>();
/** Each position of a ply, and the chance that a game comes to it. */
let layer: [string, number][] = [["s1k1s/m3m/5/M3M/S1K1S w", 1]];
for (let ply = 0; ply < PLIES; ply++) {
  const next = new Map<string, number>();
  for (const [position, chance] of layer) {
    const moves = tables.probeMoves(position) as ExactMove[];
    const keep = moves.filter(({ result }) => result === moves[0]?.result).map(({ move }) => move);
    if (keep.length === moves.length && moves[0]?.result !== "draw") continue;
    if (!entries.has(position))
      entries.set(position, { keep, worth: chance * errorRate(position, moves, keep) });
    const total = keep.length + SLIP_WEIGHT * (moves.length - keep.length);
    for (const { move } of moves) {
      const board = new ChessBoard(position);
      board.step([move]);
      const after = board.fen.split(" - ")[0] as string;
      const name = [after, mirrorPosition(after)].sort()[0] as string;
      next.set(
        name,
        (next.get(name) ?? 0) + (chance * (keep.includes(move) ? 1 : SLIP_WEIGHT)) / total,
      );
    }
  }
  layer = [...next].sort((a, b) => b[1] - a[1]).slice(0, WIDTH);
}
const chosen = [...entries]
  .filter(([, { worth }]) => worth > 0)
  .sort((a, b) => b[1].worth - a[1].worth)
  .slice(0, ENTRIES);
const book = chosen.map(([position, { keep }]) => [position, keep.sort().join(" ")]).sort();
writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(book), null, 2)}\n`);
console.log(`Kept ${book.length} of ${entries.size} positions.`);

/** The share of a search's passes that choose a wrong move, without the book. Deep ones count most. */
function errorRate(position: string, moves: readonly ExactMove[], keep: readonly string[]): number {
  if (keep.length === moves.length) return 0;
  const game = readGame(position);
  const tree = new Tree(game.set.reach, new TranspositionTable(2 ** 20));
  const passes: SearchResult[] = [];
  const plan = {
    moves: moves.map(({ move }) => move),
    depth: DEEPEST,
    budget: { nodes: NODES },
    ambition: 4,
    usesNetwork: true,
    usesBook: false,
  };
  const last = deepen(tree, game, { ...plan, onDepth: (pass) => passes.push(pass) });
  const weigh = (some: SearchResult[]): number =>
    some.reduce((sum, { depth }) => sum + depth ** 2, 0);
  const all = [...passes, last];
  return weigh(all.filter(({ move }) => !keep.includes(move as string))) / weigh(all);
}
