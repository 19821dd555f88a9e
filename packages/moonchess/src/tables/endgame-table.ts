import { countSquares, EVERY_SQUARE, firstSquare, SQUARES } from "../moves/geometry";
import { ATTACKER, countPieces, DEFENDER, type Layout, Layouts, materialsWithin } from "./layout";
import { addRows, forEachRow } from "./solver/position-list";
import type { Slice } from "./solver/slice";
import type { RowSource } from "./solver/successors";
import { TableSolver } from "./solver/table-solver";

export const DRAWN = -1;
export const TOO_MANY_PIECES = -2;

const MOST_PIECES = 4;
// Beside the Stars there are at most two pieces. Each has a code from 1 to 100 for its square,
// owner and kind, and 0 stands for no piece. An unordered pair of codes is a triangular number.
const PAIRS = 5151;
const ENTRIES = 3_219_375;

/** A table on its way to being solved. The lists and rows are by slice. */
interface Progress {
  readonly solver: TableSolver;
  readonly lost: readonly Int32Array[];
  latest: readonly Int32Array[];
}

/**
 * The plies to the end from every position of up to four pieces, with no move limit. They are kept
 * in one array, with no mirror image left out, so that a search can look up every node.
 * Player 2's pieces move as Player 1's do on a turned board, so it holds only Player 1's turns.
 */
export class EndgameTable {
  readonly reach: Int32Array;
  /** The distance plus 1, so that the positions never reached, which are the draws, stay 0. */
  readonly #distances = new Uint16Array(ENTRIES);

  constructor(reach: Int32Array) {
    this.reach = reach;
    this.#solve(new Layouts(reach, EVERY_SQUARE));
  }

  /** Plies to the end, odd for a win and even for a loss; or `DRAWN`; or `TOO_MANY_PIECES`. */
  distance(side: number, own: number, foe: number, suns: number, moons: number): number {
    if (countSquares(own | foe) > MOST_PIECES) return TOO_MANY_PIECES;
    return (this.#distances[indexOf(side, own, foe, suns, moons)] as number) - 1;
  }

  /**
   * Here a capture does not restart the count, so the smaller tables cannot be finished first.
   * All of them go forward together, with losses at the even plies and wins at the odd ones.
   */
  #solve(layouts: Layouts): void {
    const tables = new Map<Layout, Progress>();
    for (const material of materialsWithin([2, 2, 2, 2])) {
      if (countPieces(material) > MOST_PIECES) continue;
      const layout = layouts.of(material);
      const solver = new TableSolver(layout, new Int32Array(layout.size));
      for (const slice of layout.slices.keys()) solver.begin(slice);
      const lost = layout.slices.map(() => new Int32Array(layout.sliceRows));
      tables.set(layout, { solver, lost, latest: [] });
    }
    const progressOf = (layout: Layout): Progress => tables.get(layout) as Progress;
    const won: RowSource = (layout, slice) => progressOf(layout).solver.wonRows(slice);
    const lost: RowSource = (layout, slice) => progressOf(layout).lost[slice] as Int32Array;
    /** The plies at which tables last changed, by their number of pieces. */
    const changed = Array<number>(MOST_PIECES + 1).fill(-1);
    for (let plies = 0; Math.max(...changed) === plies - 1; plies++) {
      const before = changed.slice();
      for (const [layout, table] of tables) {
        const { solver, latest } = table;
        const pieces = countPieces(layout.material);
        // Bare Stars are a draw unless one of them has no move.
        if (pieces === 2 && plies > 0) continue;
        const capturesChanged = before[pieces - 1] === plies - 1;
        if (!capturesChanged && latest.every((list) => list.length === 0)) continue;
        const previous = (slice: number): Int32Array => latest[slice] as Int32Array;
        table.latest = layout.slices.map((_, number) => {
          const list =
            plies % 2 === 1
              ? solver.findWins(number, previous, capturesChanged ? lost : null)
              : solver.findAllLosses(number, won, false);
          if (list.length === 0) return list;
          changed[pieces] = plies;
          const slice = solver.slice(number);
          this.#record(slice, list, plies);
          if (plies % 2 === 0) addRows(slice, list, lost(layout, number));
          return list.slice();
        });
      }
    }
  }

  #record(slice: Slice, list: Int32Array, plies: number): void {
    const { symmetries } = slice.layout.all;
    // Only Moons decide which mirror images a table leaves out.
    for (const { forward } of slice.moons === 0 ? symmetries.slice(0, 1) : symmetries) {
      forEachRow(slice, list, (star, row) => {
        const [suns, moons] = [forward.of(slice.suns), forward.of(slice.moons)];
        const attackers = forward.of(slice.attackers | (1 << star));
        const others = forward.of(slice.defenders);
        for (let rest = forward.of(row); rest !== 0; rest &= rest - 1) {
          const defenders = others | (rest & -rest);
          const index =
            plies % 2 === 1
              ? indexOf(ATTACKER, attackers, defenders, suns, moons)
              : indexOf(DEFENDER, defenders, attackers, suns, moons);
          this.#distances[index] = plies + 1;
        }
      });
    }
  }
}

function indexOf(side: number, own: number, foe: number, suns: number, moons: number): number {
  const pieces = suns | moons;
  const first = codeOf(side, pieces, foe, suns);
  const second = codeOf(side, pieces & (pieces - 1), foe, suns);
  const high = Math.max(first, second);
  const stars = firstSquare(own & ~pieces) * SQUARES + firstSquare(foe & ~pieces);
  const turned = side === 0 ? stars : SQUARES * SQUARES - 1 - stars;
  return turned * PAIRS + ((high * (high + 1)) >> 1) + Math.min(first, second);
}

/** The code of the first of `pieces`. */
function codeOf(side: number, pieces: number, foe: number, suns: number): number {
  if (pieces === 0) return 0;
  const square = firstSquare(pieces);
  const traits = (((foe >> square) & 1) << 1) | ((suns >> square) & 1);
  return ((side === 0 ? square : SQUARES - 1 - square) << 2) + traits + 1;
}
