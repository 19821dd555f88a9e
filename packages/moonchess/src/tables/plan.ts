import { InputReader } from "@games/core";
import { MOON } from "../moves/constants";
import { readGame } from "../moves/game-state";
import { countSquares, SQUARES, squaresOf } from "../moves/geometry";
import { slot } from "../moves/move-generator";
import { Checker } from "./checker";
import {
  countPieces,
  countPlacings,
  keyOf,
  Layouts,
  type Material,
  materialOf,
  materialsWithin,
  nameOf,
} from "./layout";
import { sharedBytes, sharedWords } from "./solver/team";
import { halfTurn, symmetriesOf } from "./symmetry";
import { fileNameOf, misfit, readHeader, refusal } from "./table-file";
import type { TablePlan, TableScope, TableSource } from "./types";

// What one table may have, so that its arrays and its offsets fit.
const MOST_ROWS = 500_000_000;
const MOST_MOON_PLACINGS = 4_000_000;
const MOST_ARRANGEMENTS = 4_000_000;
/** As measured in the default variant: a row's share of the file, and of the memory at its peak. */
const STORE_BYTES_A_ROW = 10;
const MEMORY_BYTES_A_ROW = 18;

/** The tables to solve, in an order in which each has the smaller ones that it needs. */
export interface Work {
  readonly layouts: Layouts;
  readonly materials: readonly Material[];
  readonly missing: readonly Material[];
  /** Those of the missing that have a file. */
  readonly damaged: readonly Material[];
}

/**
 * Says what {@link solveTables} would take. It reads every table that the store has, to find the
 * damaged ones. Throws if a table would be too large, or if the store is another variant's.
 */
export function planTables(store: TableSource, setup?: TableScope): TablePlan {
  return planOf(listWork(store, setup));
}

export function planOf({ layouts, materials, missing, damaged }: Work): TablePlan {
  const todo = missing.map((material) => layouts.of(material));
  const rows = todo.map(({ slices, sliceRows }) => slices.length * sliceRows);
  const words = todo.map(sharedWords);
  return {
    tables: materials.length,
    missing: missing.length,
    damaged: damaged.map(fileNameOf),
    storeBytes: STORE_BYTES_A_ROW * rows.reduce((sum, count) => sum + count, 0),
    memoryBytes: MEMORY_BYTES_A_ROW * Math.max(0, ...rows),
    sharedBytes: sharedBytes(Math.max(0, ...words)),
  };
}

export function listWork(store: TableSource, setup: TableScope | undefined): Work {
  const { variant, fen, pieces } = new InputReader(setup).fields(["variant", "fen", "pieces"]);
  const { set, position } = readGame({ variant: variant.value, fen: fen.value });
  const { own, foe, suns, moons } = position;
  const most = pieces.integer(2, SQUARES, SQUARES);
  const layouts = new Layouts(set.reach, moonSquaresFrom(set.reach, moons));
  const eitherWay = [own, foe].flatMap((side) => materialsWithin(materialOf(side, suns, moons)));
  const materials = [...new Map(eitherWay.map((each) => [keyOf(each), each])).values()]
    .filter((material) => countPieces(material) <= most)
    .sort((a, b) => countPieces(a) - countPieces(b));
  const tooLarge = materials.find((material) => isTooLarge(layouts, material));
  if (tooLarge) {
    pieces.refuse(
      `must be at most ${countPieces(tooLarge) - 1}, as the table ${nameOf(tooLarge)} is too large`,
    );
  }
  assertOurs(store, materials, layouts);
  const checker = new Checker(store);
  const missing = materials.filter((material) => !checker.isSound(layouts.of(material)));
  const damaged = missing.filter((material) => store.size(fileNameOf(material)) !== null);
  return { layouts, materials, missing, damaged };
}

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

/** All the squares that Moons can come to from these, on a turned or mirrored board too. */
function moonSquaresFrom(reach: Int32Array, moons: number): number {
  const symmetries = [halfTurn(), ...symmetriesOf(reach)];
  let squares = moons;
  for (let known = 0; known !== squares; ) {
    known = squares;
    for (const square of squaresOf(known)) squares |= reach[slot(0, MOON, square)] as number;
    for (const { forward } of symmetries) squares |= forward.of(squares);
  }
  return squares;
}

/** Judged by counting, since laying such a table out would itself take too long. */
function isTooLarge({ moonSquares, symmetries }: Layouts, material: Material): boolean {
  const [attackerSuns, attackerMoons, defenderSuns, defenderMoons] = material;
  const moons = countPlacings(countSquares(moonSquares), attackerMoons, defenderMoons);
  const suns = countPlacings(SQUARES - attackerMoons - defenderMoons, attackerSuns, defenderSuns);
  const rows = Math.ceil(moons / symmetries.length) * suns * (SQUARES + 2 - countPieces(material));
  return moons > MOST_MOON_PLACINGS || suns > MOST_ARRANGEMENTS || rows > MOST_ROWS;
}
