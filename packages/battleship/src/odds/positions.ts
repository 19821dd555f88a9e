import type { Rng } from "@games/core";
import { Clearance, cellsUnder, claimsOf } from "../board/clearance";
import { ACROSS, codeOf } from "../notation/cells";
import type { BattleshipOptions, Shot } from "../types";

/** A place where one ship may lie. Squares are cell codes. */
export interface Position {
  readonly placement: number;
  readonly cells: readonly number[];
  /** The squares that no other ship may claim as well. */
  readonly claims: readonly number[];
}

/** The steps to the eight squares around one. */
const AROUND = [-33, -32, -31, -1, 1, 31, 32, 33];

/** A layout from one of these first, blind rounds is exactly uniform. */
const BLIND_ROUNDS = 300;
/** Weights that only grow end by moving the same ships round in a circle. */
const FORGET_EVERY = 100;
/** Counted in positions tried. */
const WORK_LIMIT = 2e7;
/** What moving a ship costs, in the same unit. */
const WORK_A_MOVE = 30;

/** The squares that every layout must cover. */
export function hitsOf(shots: readonly Shot[]): number[] {
  return shots.filter(({ result }) => result !== "miss").map(({ cell }) => codeOf(cell));
}

/**
 * Every place at which this ship of the fleet would have given the answers on its own squares,
 * and does not touch another ship's hit where that is forbidden.
 */
export function positionsOf(
  options: BattleshipOptions,
  shots: readonly Shot[],
  ship: number,
): Position[] {
  const never = shots.length;
  const turnOf = new Map(shots.map(({ cell }, turn) => [codeOf(cell), turn]));
  const hits = new Set(options.touching ? [] : hitsOf(shots));
  const length = options.fleet[ship]?.length as number;
  const sinking = shots.findIndex((shot) => shot.ship === ship);
  const positions: Position[] = [];
  for (const placement of new Clearance(options).placements(length)) {
    const cells = cellsUnder(placement, length);
    const turns = cells.map((cell) => turnOf.get(cell) ?? never);
    const last = Math.max(...turns);
    if (
      last === (sinking < 0 ? never : sinking) &&
      turns.every((turn) => turn === last || shots[turn]?.result === "hit") &&
      cells.every((cell) => AROUND.every((to) => !hits.has(cell + to) || cells.includes(cell + to)))
    ) {
      const claims = options.touching ? cells : claimsOf(placement, length);
      positions.push({ placement, cells, claims });
    }
  }
  return positions;
}

/**
 * A position for each ship, with no square claimed twice and every hit covered; or `null` if none is
 * found. When blind draws fail, each ship in turn moves to where it does least harm. A square that
 * stays at fault weighs more every round, which drives the ships out of any dead end.
 */
export function findLayout(
  positions: readonly (readonly Position[])[],
  hits: readonly number[],
  rng: Rng,
): Position[] | null {
  const claimed = new Int32Array(ACROSS);
  const covered = new Int32Array(ACROSS);
  const clashWeight = new Int32Array(ACROSS);
  const hitWeight = new Int32Array(ACROSS);
  const layout: Position[] = [];
  const add = (position: Position, ships: number): void => {
    for (const square of position.claims) (claimed[square] as number) += ships;
    for (const square of position.cells) (covered[square] as number) += ships;
  };
  if (positions.some((choices) => choices.length === 0)) return null;
  for (let round = -BLIND_ROUNDS, work = 0; work < WORK_LIMIT; round++) {
    if (round % FORGET_EVERY === 0) {
      clashWeight.fill(1);
      hitWeight.fill(0);
    }
    positions.forEach((choices, ship) => {
      if (layout[ship]) add(layout[ship], -1);
      layout[ship] = choices[rng.int(choices.length)] as Position;
      let least = Infinity;
      for (const position of round < 0 ? [] : choices) {
        // The fraction breaks ties at random.
        let harm = rng.float();
        for (const square of position.claims)
          if (claimed[square]) harm += clashWeight[square] as number;
        for (const square of position.cells)
          if (!covered[square]) harm -= hitWeight[square] as number;
        work++;
        if (harm < least) {
          least = harm;
          layout[ship] = position;
        }
      }
      add(layout[ship], 1);
      work += WORK_A_MOVE;
    });
    let faults = 0;
    for (const hit of hits) if (!covered[hit]) faults += ++(hitWeight[hit] as number);
    for (const { claims } of layout) {
      for (const square of claims)
        if (claimed[square] !== 1) faults += ++(clashWeight[square] as number);
    }
    if (faults === 0) return layout;
  }
  return null;
}
