import { InputReader } from "@games/core";
import { Checker } from "./checker";
import { type Layout, nameOf } from "./layout";
import { listWork, planOf } from "./plan";
import { solveTable } from "./solver/solve-table";
import { Team } from "./solver/team";
import { fileNameOf } from "./table-file";
import type { SolveOptions, TableScope, TableStore } from "./types";

const MOST_THREADS = 1024;
/** A table's work falls off with each ply. About half is done after this many. */
const HALF_WAY_PLIES = 4;

/**
 * Solves every position that can follow from one, by default the start, and keeps the tables in a
 * store. They are exact under the move limit. It reads the tables that the store has and skips
 * the sound ones, so it repairs damage, and goes on where an earlier run was stopped.
 * {@link planTables} says what it will take.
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
export function solveTables(store: TableStore, setup?: TableScope, options?: SolveOptions): void {
  const work = listWork(store, setup);
  const { threads } = new InputReader(options).fields(["threads", "onProgress"]);
  const team = readTeam(threads, planOf(work).sharedBytes);
  const layouts = work.missing.map((material) => work.layouts.of(material));
  const sizeOf = ({ slices, sliceRows }: Layout): number => slices.length * sliceRows;
  const total = layouts.reduce((sum, layout) => sum + sizeOf(layout), 0);
  let done = 0;
  const checker = new Checker(store);
  for (const layout of layouts) {
    const name = fileNameOf(layout.material);
    const write = (offset: number, bytes: Uint8Array): void => store.write(name, offset, bytes);
    const sums = solveTable(layout, team, checker.read, write, (plies) => {
      const part = plies / (plies + HALF_WAY_PLIES);
      options?.onProgress?.(nameOf(layout.material), (done + part * sizeOf(layout)) / total);
    });
    if (team.index === 0) {
      checker.keep(layout, sums);
      store.finish(name);
    }
    team.meet();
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
