// Games of the default variant that the tables watch over, as a source of positions with exact values.
import type { Rng } from "@games/core";
import { folderStore } from "../../apps/console/src/tables/folder-store";
import { type GameState, readGame } from "../../packages/moonchess/src/moves/game-state";
import { countSquares } from "../../packages/moonchess/src/moves/geometry";
import { legalMoves, type Position, positionAfter } from "../../packages/moonchess/src/moves/position";
import { Budget } from "../../packages/moonchess/src/search/budget";
import { INFINITE } from "../../packages/moonchess/src/search/scores";
import { TranspositionTable } from "../../packages/moonchess/src/search/transposition-table";
import { Tree } from "../../packages/moonchess/src/search/tree";
import { TableSet } from "../../packages/moonchess/src/tables/table-set";

const LONGEST_READ = 2 ** 30;
const LONGEST_GAME = 60;
/** The most that chance adds to a move's score, and how often a move that errs is let through. */
const NOISE = 90;
const SLIP_SHARE = 0.25;
const FEWEST_PIECES = 4;

/** A move's score by a shallow search, and the position at the end of its best line. */
export interface Line {
  readonly next: Position;
  readonly score: number;
  readonly end: Position;
}

/** Keeps the tables in memory, since millions of look-ups would wait for the disk. */
export function openFullTables(folder: string | undefined): TableSet {
  if (!folder) throw new Error('Give the folder that "games tables" has filled.');
  const store = folderStore(folder);
  const files = new Map<string, Uint8Array>();
  const load = (name: string): Uint8Array => {
    const file = new Uint8Array(store.size(name) ?? 0);
    for (let at = 0; at < file.length; at += LONGEST_READ) store.read(name, at, file.subarray(at, at + LONGEST_READ));
    files.set(name, file);
    return file;
  };
  const tables = new TableSet({
    size: store.size,
    read(name, offset, bytes): void {
      const file = files.get(name) ?? load(name);
      for (let index = 0; index < bytes.length; index++) bytes[index] = file[offset + index] as number;
    },
  });
  if (!tables.covers(readGame({}).position)) throw new Error(`${folder} lacks some tables.`);
  return tables;
}

/** Yields the positions of one game after another, each with a line for every move. */
export function* playForEver(tables: TableSet, rng: Rng): Generator<[Position, Line[]]> {
  const start = readGame({});
  const tree = new Tree(start.set.reach, new TranspositionTable(2 ** 18), { endgames: null, tables: null });
  for (;;) {
    let { position } = start;
    for (let ply = 0; ply < LONGEST_GAME; ply++) {
      const lines = searchLines(tree, { ...start, position }, 1 + rng.int(3));
      if (lines.length === 0 || countSquares(position.own | position.foe) < FEWEST_PIECES) break;
      yield [position, lines];
      const ranked = lines
        .map(({ next, score }) => ({ next, score: score + rng.int(ply < 4 ? 4 * NOISE : NOISE) }))
        .sort((a, b) => b.score - a.score);
      // Most slips are taken back, or nearly every game would be decided in its first moves.
      const worst = rng.float() < SLIP_SHARE ? 1 : -tables.sign(position);
      position = (ranked.find(({ next }) => tables.sign(next) <= worst) ?? (ranked[0] as Line)).next;
    }
  }
}

function searchLines(tree: Tree, game: GameState, depth: number): Line[] {
  tree.begin(game, 0);
  tree.resume(new Budget(Infinity));
  return legalMoves(game.set.reach, game.position).map(([from, to]) => {
    const score = tree.score((from << 5) | to, depth, -INFINITE, INFINITE);
    const next = positionAfter(game.position, from, to);
    const end = tree.line().reduce((last, move) => positionAfter(last, move >> 5, move & 31), next);
    return { next, score, end };
  });
}
