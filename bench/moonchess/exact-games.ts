// Games of the default variant that the tables watch over, as a source of positions with exact values.
import { pick, type Rng } from "@games/core";
import { folderStore } from "../../apps/console/src/tables/folder-store";
import { type GameState, readGame } from "../../packages/moonchess/src/moves/game-state";
import { countSquares } from "../../packages/moonchess/src/moves/geometry";
import {
  legalMoves,
  type Position,
  positionAfter,
} from "../../packages/moonchess/src/moves/position";
import { makePosition } from "../../packages/moonchess/src/notation/fen";
import { INFINITE } from "../../packages/moonchess/src/search/scores";
import { TranspositionTable } from "../../packages/moonchess/src/search/transposition-table";
import { Tree } from "../../packages/moonchess/src/search/tree";
import { TableSet } from "../../packages/moonchess/src/tables/tables";

const LONGEST_READ = 2 ** 30;
const LONGEST_GAME = 60;
/** The most that chance adds to a move's score, in a careful move and in a careless one. */
const NOISE = [60, 400];
/** How often a move that throws the result away is let through. */
const SLIP_SHARE = 0.12;
/** With fewer, games repeat each other, and a search hardly errs. Its lines still lead there. */
const FEWEST_PIECES = 6;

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
    for (let at = 0; at < file.length; at += LONGEST_READ)
      store.read(name, at, file.subarray(at, at + LONGEST_READ));
    files.set(name, file);
    return file;
  };
  const tables = new TableSet({
    size: store.size,
    read(name, offset, bytes): void {
      const file = files.get(name) ?? load(name);
      for (let index = 0; index < bytes.length; index++)
        bytes[index] = file[offset + index] as number;
    },
  });
  if (!tables.covers(readGame({}).position)) throw new Error(`${folder} lacks some tables.`);
  return tables;
}

/** Yields the positions of one game after another, each with a line for every move. */
export function* playForEver(tables: TableSet, rng: Rng): Generator<[Position, Line[]]> {
  const start = readGame({});
  const tree = new Tree(start.set.reach, new TranspositionTable(2 ** 18));
  for (;;) {
    let { position } = start;
    for (let ply = 0; ply < LONGEST_GAME; ply++) {
      const lines = searchLines(tree, { ...start, position }, 1 + rng.int(3));
      if (lines.length === 0 || countSquares(position.own | position.foe) < FEWEST_PIECES) break;
      yield [position, lines];
      const noise = pick(NOISE, rng);
      const ranked = lines
        .map(({ next, score }) => ({ next, score: score + rng.int(noise) }))
        .sort((a, b) => b.score - a.score);
      // Most slips are taken back, or nearly every game would be decided in its first moves.
      const worst = rng.float() < SLIP_SHARE ? 1 : -tables.sign(position);
      position = (ranked.find(({ next }) => tables.sign(next) <= worst) ?? (ranked[0] as Line))
        .next;
    }
  }
}

/** Different positions in which some move throws the result away, with the moves that keep it. */
export function drawCases(
  tables: TableSet,
  count: number,
  rng: Rng,
): { fen: string; keep: string[] }[] {
  const cases = new Map<string, string[]>();
  for (const [position] of playForEver(tables, rng)) {
    if (cases.size === count) break;
    // Positions that follow each other are too much alike.
    if (rng.int(3) > 0) continue;
    const moves = tables.moves({ position, clock: 0, moveNumber: 1, earlier: [] }) ?? [];
    const keep = moves.filter(({ result }) => result === moves[0]?.result).map(({ move }) => move);
    if (keep.length < moves.length) cases.set(makePosition(position), keep);
  }
  return [...cases].map(([fen, keep]) => ({ fen, keep }));
}

function searchLines(tree: Tree, game: GameState, depth: number): Line[] {
  tree.begin(game, 0, false);
  tree.resume({ nodes: Infinity });
  return legalMoves(game.set.reach, game.position).map((move) => {
    const score = tree.score(move, depth, -INFINITE, INFINITE);
    const next = positionAfter(game.position, move);
    const end = tree.line().reduce(positionAfter, next);
    return { next, score, end };
  });
}
