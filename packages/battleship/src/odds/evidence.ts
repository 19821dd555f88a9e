import { codeAt } from "../cells";
import type { BattleshipOptions, Shot } from "../types";
import { type Berth, berthsOf, hitsOf } from "./berths";

/** Ships that the answers do not tell apart: those of one length that are afloat, or one that sank. */
export interface Squadron {
  size: number;
  readonly berths: readonly Berth[];
}

/** What the answers demand of a layout. */
export interface Evidence {
  readonly options: BattleshipOptions;
  readonly squadrons: readonly Squadron[];
  /** In reading order. */
  readonly hits: readonly number[];
}

/** What a count or a sample of layouts found. */
export interface Tally {
  readonly layouts: number;
  /** How many of the layouts have a ship on each square, by its code. */
  readonly occupied: Float64Array;
}

/** The evidence of these shots, or `null` if it is plain at once that no layout gives them. */
export function gatherEvidence(
  options: BattleshipOptions,
  shots: readonly Shot[],
): Evidence | null {
  const sunk = shots.flatMap(({ ship }) => ship ?? []);
  if (new Set(sunk).size < sunk.length) return null;
  const hits = hitsOf(shots).sort((a, b) => a - b);
  const kinds = new Map<number, Squadron>();
  berthsOf(options, shots).forEach((berths, ship) => {
    const kind = sunk.includes(ship) ? -ship : (options.fleet[ship]?.length as number);
    const squadron = kinds.get(kind) ?? { size: 0, berths };
    squadron.size++;
    kinds.set(kind, squadron);
  });
  const squadrons = [...kinds.values()];
  const reached = new Set(squadrons.flatMap(({ berths }) => berths.flatMap(({ cells }) => cells)));
  const possible =
    squadrons.every(({ size, berths }) => berths.length >= size) &&
    hits.every((hit) => reached.has(hit));
  return possible ? { options, squadrons, hits } : null;
}

/** A zero for each square of the board, by its code. */
export function blankSquares({ height }: BattleshipOptions): Float64Array {
  return new Float64Array(codeAt(0, height + 1));
}
