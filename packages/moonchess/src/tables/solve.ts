import { InputReader } from "@games/core";
import { readGame } from "../moves/game-state";
import { countSquares, SQUARES } from "../moves/geometry";
import { Checker } from "./checker";
import {
  countPieces,
  countPlacings,
  keyOf,
  type Layout,
  Layouts,
  type Material,
  materialOf,
  materialsWithin,
  nameOf,
} from "./layout";
import { solveTable } from "./solver/solve-table";
import { sharedBytes, Team } from "./solver/team";
import { fileNameOf, misfit, readHeader, refusal } from "./table-file";
import type { SolveOptions, TablePlan, TableScope, TableSource, TableStore } from "./types";

// What one table may have, so that its arrays and its offsets fit.
const MOST_ROWS = 500_000_000;
const MOST_MOON_PLACINGS = 4_000_000;
const MOST_ARRANGEMENTS = 4_000_000;
/** As measured in the default variant: a row's share of the file, and of the memory at its peak. */
const STORE_BYTES_A_ROW = 10;
const MEMORY_BYTES_A_ROW = 18;
const MOST_THREADS = 1024;
/** A table's work falls off with each ply. About half is done after this many. */
const HALF_WAY_PLIES = 4;

/**
 * Says what {@link solveTables} would take. It reads every table that the store has, to find the
 * damaged ones. Throws if a table would be too large, or if the store is another variant's.
 */
export function planTables(store: TableSource, setup?: TableScope): TablePlan {
  const { tables, missing } = listWork(store, setup);
  const names = missing.map(({ material }) => fileNameOf(material));
  return {
    tables,
    missing: missing.length,
    damaged: names.filter((name) => store.size(name) !== null),
    storeBytes: STORE_BYTES_A_ROW * countRows(missing),
    memoryBytes: MEMORY_BYTES_A_ROW * Math.max(0, ...missing.map(({ size }) => size)),
    sharedBytes: sharedBytes(missing),
  };
}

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
  const { missing } = listWork(store, setup);
  const { threads } = new InputReader(options).fields(["threads", "onProgress"]);
  const team = readTeam(threads, sharedBytes(missing));
  const total = countRows(missing);
  let done = 0;
  const checker = new Checker(store);
  for (const layout of missing) {
    const name = fileNameOf(layout.material);
    const write = (offset: number, bytes: Uint8Array): void => store.write(name, offset, bytes);
    const sums = solveTable(layout, team, checker, write, (plies) => {
      const part = plies / (plies + HALF_WAY_PLIES);
      options?.onProgress?.(nameOf(layout.material), (done + part * layout.size) / total);
    });
    if (team.index === 0) {
      checker.keep(layout, sums);
      store.finish(name);
    }
    team.meet();
    done += layout.size;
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

/** The missing tables come in an order in which each has the smaller ones that it needs. */
function listWork(store: TableSource, setup?: TableScope): { tables: number; missing: Layout[] } {
  const { variant, fen, pieces } = new InputReader(setup).fields(["variant", "fen", "pieces"]);
  const { set, position } = readGame({ variant: variant.value, fen: fen.value });
  const { own, foe, suns, moons } = position;
  const most = pieces.integer(2, SQUARES, SQUARES);
  const layouts = new Layouts(set.reach, moons);
  const eitherWay = [own, foe].flatMap((side) => materialsWithin(materialOf(side, suns, moons)));
  const materials = [...new Map(eitherWay.map((each) => [keyOf(each), each])).values()]
    .filter((material) => countPieces(material) <= most)
    .sort((a, b) => countPieces(a) - countPieces(b));
  const tooLarge = materials.find((material) => isTooLarge(layouts, material));
  if (tooLarge) {
    const limit = countPieces(tooLarge) - 1;
    pieces.refuse(`must be at most ${limit}, as the table ${nameOf(tooLarge)} is too large`);
  }
  assertOurs(store, materials, layouts);
  const checker = new Checker(store);
  const all = materials.map((material) => layouts.of(material));
  return { tables: all.length, missing: all.filter((layout) => !checker.isSound(layout)) };
}

const countRows = (layouts: Layout[]): number => layouts.reduce((sum, { size }) => sum + size, 0);

/** A stray table among ours is damage, but a store with only strays must not be written over. */
function assertOurs(store: TableSource, materials: Material[], layouts: Layouts): void {
  const strays = materials.flatMap((material) => {
    const header = readHeader(store, material);
    if (header === null || typeof header === "string") return [];
    const problem = misfit(header, layouts);
    return problem && `${fileNameOf(material)} ${problem}. Move it away, or delete it.`;
  });
  if (strays[0] && strays.every(Boolean)) throw refusal(strays[0]);
}

/** Judged by counting, since laying such a table out would itself take too long. */
function isTooLarge({ moonSquares, symmetries }: Layouts, material: Material): boolean {
  const [attackerSuns, attackerMoons, defenderSuns, defenderMoons] = material;
  const moons = countPlacings(countSquares(moonSquares), attackerMoons, defenderMoons);
  const suns = countPlacings(SQUARES - attackerMoons - defenderMoons, attackerSuns, defenderSuns);
  const rows = Math.ceil(moons / symmetries.length) * suns * (SQUARES + 2 - countPieces(material));
  return moons > MOST_MOON_PLACINGS || suns > MOST_ARRANGEMENTS || rows > MOST_ROWS;
}
