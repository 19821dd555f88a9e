import { Clearance, cellsUnder, claimsOf } from "../board/clearance";
import { codeOf } from "../notation/cells";
import type { BattleshipOptions, Shot } from "../types";

/** A place where one ship may lie. Squares are cell codes. */
export interface Position {
  readonly placement: number;
  readonly cells: readonly number[];
  /** The squares that no other ship may claim as well. */
  readonly claims: readonly number[];
}

const AROUND = [-33, -32, -31, -1, 1, 31, 32, 33];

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
      positions.push({
        placement,
        cells,
        claims: options.touching ? cells : claimsOf(placement, length),
      });
    }
  }
  return positions;
}
