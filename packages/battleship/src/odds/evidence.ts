import { codeAt } from "../notation/cells";
import type { BattleshipOptions, Shot } from "../types";
import { hitsOf, type Position, positionsOf } from "./positions";

/** Ships that the answers do not tell apart: those of one length that are afloat, or one that sank. */
export interface ShipGroup {
  size: number;
  readonly positions: readonly Position[];
}

/** What the answers demand of a layout. */
export interface Evidence {
  readonly options: BattleshipOptions;
  /** Without repeats. */
  readonly shots: readonly Shot[];
  readonly groups: readonly ShipGroup[];
  /** In reading order. */
  readonly hits: readonly number[];
}

/** What a count or a sample makes of the evidence: `ShipOdds`, with the odds by each square's code. */
export interface Estimate {
  readonly odds: Float64Array;
  readonly error: number;
  readonly layouts: number | null;
}

/** The evidence of these shots, or `null` if it is plain at once that no layout gives them. */
export function gatherEvidence(
  options: BattleshipOptions,
  fired: readonly Shot[],
): Evidence | null {
  const answers = new Map(fired.map((shot) => [shot.cell, shot]));
  const isContradicted = ({ cell, result, ship }: Shot): boolean =>
    answers.get(cell)?.result !== result || answers.get(cell)?.ship !== ship;
  const shots = [...answers.values()];
  const sunk = shots.flatMap(({ ship }) => ship ?? []);
  if (fired.some(isContradicted) || new Set(sunk).size < sunk.length) return null;
  const hits = hitsOf(shots).sort((a, b) => a - b);
  const kinds = new Map<number, ShipGroup>();
  for (const [ship, { length }] of options.fleet.entries()) {
    const kind = sunk.includes(ship) ? -ship : length;
    const group = kinds.get(kind) ?? { size: 0, positions: positionsOf(options, shots, ship) };
    group.size++;
    kinds.set(kind, group);
  }
  const groups = [...kinds.values()];
  const isReached = (hit: number): boolean =>
    groups.some(({ positions }) => positions.some(({ cells }) => cells.includes(hit)));
  const possible =
    groups.every(({ size, positions }) => positions.length >= size) && hits.every(isReached);
  return possible ? { options, shots, groups, hits } : null;
}

/** A zero for each square of the board, by its code. */
export function blankSquares({ height }: BattleshipOptions): Float64Array {
  return new Float64Array(codeAt(0, height + 1));
}
