import { InputReader } from "@games/core";
import { MOVE_LIMIT } from "../moves/constants";
import { countPieces, type Layout, nameOf } from "./layout";
import { listWork, planOf } from "./plan";
import { countPositions } from "./solver/position-list";
import type { RowSource } from "./solver/successors";
import { TableSolver } from "./solver/table-solver";
import { Team } from "./solver/team";
import { TableFile } from "./table-file";
import type { SolveOptions, TableSetup, TableStore } from "./types";

const MOST_THREADS = 1024;
/** A table's work falls off with each ply. About half is done after this many. */
const HALF_WAY_PLIES = 4;

/**
 * Solves every position that can follow from one, by default the start, and keeps the tables in a
 * store. They are exact under the move limit. It skips the tables that the store has, so it goes on
 * where an earlier run was stopped. {@link planTables} says what it will take.
 *
 * @example
 * ```ts
 * import { openTables, solveTables, type TableStore } from "@games/moonchess";
 *
 * const drafts = new Map<string, number[]>();
 * const files = new Map<string, number[]>();
 * const store: TableStore = {
 *   size: (name) => files.get(name)?.length ?? null,
 *   read: (name, at, bytes) => bytes.set(files.get(name)?.slice(at, at + bytes.length) ?? []),
 *   write(name, at, bytes) {
 *     const draft = drafts.get(name) ?? [];
 *     for (const [index, byte] of bytes.entries()) draft[at + index] = byte;
 *     drafts.set(name, draft);
 *   },
 *   finish: (name) => files.set(name, drafts.get(name) ?? []),
 * };
 * solveTables(store, { pieces: 3 });
 * console.log(openTables(store).probe("k4/5/1K3/5/4S w")); // => { result: 'win', plies: 1 }
 * ```
 */
export function solveTables(store: TableStore, setup?: TableSetup, options?: SolveOptions): void {
  const work = listWork(store, setup);
  const { threads } = new InputReader(options).fields(["threads", "onProgress"]);
  const team = readTeam(threads, planOf(work).sharedBytes);
  const layouts = work.missing.map((material) => work.layouts.of(material));
  const sizeOf = ({ slices, sliceRows }: Layout): number => slices.length * sliceRows;
  const total = layouts.reduce((sum, layout) => sum + sizeOf(layout), 0);
  let done = 0;
  for (const layout of layouts) {
    solveTable(store, layout, team, (plies) => {
      const part = plies / (plies + HALF_WAY_PLIES);
      options?.onProgress?.(nameOf(layout.material), (done + part * sizeOf(layout)) / total);
    });
    done += sizeOf(layout);
  }
}

function readTeam(input: InputReader, bytes: number): Team {
  if (input.value === undefined) return new Team(0, 1, new ArrayBuffer(bytes));
  const { index, count, memory } = input.fields(["index", "count", "memory"]);
  const threads = count.integer(1, MOST_THREADS);
  if (!(memory.value instanceof SharedArrayBuffer) || memory.value.byteLength < bytes) {
    return memory.expected(`a SharedArrayBuffer of ${bytes} bytes`);
  }
  return new Team(index.integer(0, threads - 1), threads, memory.value);
}

/** Decides positions in order of their plies to the next capture, which smaller tables then judge. */
function solveTable(
  store: TableStore,
  layout: Layout,
  team: Team,
  onProgress: (plies: number) => void,
): void {
  const { won, wins, losses, counts } = team.divide(layout);
  const solver = new TableSolver(layout, won);
  const share = team.shareOf(layout);
  /** Each slice's losses, by their plies. */
  const lost = layout.slices.map((): Int32Array[] => []);
  const smaller =
    (part: "won" | "lost"): RowSource =>
    (other, slice) =>
      new TableFile(other).readSlice(store, part, slice);
  let steps = 0;
  const eachSlice = (step: (slice: number, lists: Int32Array[]) => void): void => {
    share.forEach((slice, index) => {
      step(slice, lost[slice] as Int32Array[]);
      // Each ply takes two steps.
      onProgress((steps + index / share.length) / 2);
    });
    steps++;
    team.meet();
  };

  eachSlice((slice) => solver.begin(slice));
  // Bare Stars are a draw unless one of them has no move.
  const lastPly = countPieces(layout.material) === 2 ? 0 : MOVE_LIMIT;
  eachSlice((slice, lists) => {
    // A defender with only captures to play, all of which lose, is lost in one ply.
    const [ended, forced] = solver.splitEnded(
      slice,
      solver.findAllLosses(slice, smaller("won"), true),
    );
    lists.push(ended);
    if (lastPly > 0) lists.push(forced);
    losses.set(slice, ended);
  });
  for (let ply = 1; ply <= lastPly; ply++) {
    eachSlice((slice) => {
      wins.set(slice, solver.findWins(slice, losses.get, ply === 1 ? smaller("lost") : null));
    });
    const isLast = ply === lastPly;
    const hasWins = !wins.isEmpty;
    eachSlice((slice, lists) => {
      losses.set(slice, lists[ply] as Int32Array);
      if (!isLast) lists.push(solver.findLosses(slice, wins.get).slice());
    });
    if (!hasWins && losses.isEmpty) break;
  }

  const file = new TableFile(layout);
  eachSlice((slice, lists) => {
    counts[slice] = lists.reduce((sum, list) => sum + countPositions(list), 0);
  });
  const earlier = [0];
  for (const count of counts) earlier.push((earlier.at(-1) as number) + count);
  eachSlice((slice, lists) => {
    file.writeSlice(
      store,
      solver.slice(slice),
      solver.wonRows(slice),
      lists,
      earlier[slice] as number,
    );
  });
  if (team.index === 0) file.finish(store, earlier.at(-1) as number);
  team.meet();
}
