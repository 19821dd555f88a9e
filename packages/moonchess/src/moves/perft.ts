import { InputReader } from "@games/core";
import type { MoonchessSetup } from "../types";
import { FRAME } from "./constants";
import { readGame } from "./game-state";
import { lastSquare } from "./geometry";
import { afterMove, generate } from "./move-generator";
import type { Position } from "./position";

/** Deeper counts would take years, and soon pass what a number holds exactly. */
export const DEEPEST_PERFT = 12;

/**
 * Counts the sequences of `depth` legal moves, from 0 to 12, ignoring the draw rules.
 * Each ply takes about 15 times as long as the one before.
 *
 * @example
 * ```ts
 * import { perft } from "@games/moonchess";
 *
 * console.log(perft({ variant: "moonchess" }, 4)); // => 28950
 * ```
 */
export function perft(options: MoonchessSetup | undefined, depth: number): number {
  const { set, position } = readGame(options);
  const plies = new InputReader(depth, "The depth").integer(0, DEEPEST_PERFT);
  return countSequences(set.reach, position, plies);
}

export function countSequences(reach: Int32Array, position: Position, depth: number): number {
  const { side, own, foe, suns, moons } = position;
  const frames = new Int32Array((depth + 1) * FRAME);
  return depth === 0 ? 1 : count(reach, side, own, foe, suns, moons, frames, depth);
}

/** It passes a position as five numbers, and not as a `Position`, so that it allocates nothing. */
function count(
  reach: Int32Array,
  side: number,
  own: number,
  foe: number,
  suns: number,
  moons: number,
  frames: Int32Array,
  depth: number,
): number {
  const at = depth * FRAME;
  const moves = generate(reach, side, own, foe, suns, moons, frames, at);
  if (depth === 1) return moves;
  let total = 0;
  for (let pieces = own; pieces !== 0; ) {
    const from = lastSquare(pieces);
    pieces ^= 1 << from;
    for (let rest = frames[at + from] as number; rest !== 0; ) {
      const to = lastSquare(rest);
      rest ^= 1 << to;
      const nextOwn = foe & ~(1 << to);
      const nextFoe = own ^ (1 << from) ^ (1 << to);
      const nextSuns = afterMove(suns, from, to);
      const nextMoons = afterMove(moons, from, to);
      // The last ply is only counted, not played (bulk counting).
      total +=
        depth === 2
          ? generate(reach, side ^ 1, nextOwn, nextFoe, nextSuns, nextMoons, frames, 0)
          : count(reach, side ^ 1, nextOwn, nextFoe, nextSuns, nextMoons, frames, depth - 1);
    }
  }
  return total;
}
