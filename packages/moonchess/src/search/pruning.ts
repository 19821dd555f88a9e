// When the search may skip a position or a move, or look at it less deeply.
import { MOVE_LIMIT } from "../moves/constants";
import { delay, distanceOf, isDecisive } from "./scores";
import { AT_LEAST, AT_MOST, depthIn, scoreIn } from "./transposition-table";
import { EARLY_MOVES, FUTILE_MARGIN, REDUCTION, SAFE_MARGIN } from "./tuning";

/** Whether an entry of the transposition table already says on which side of `beta` the score lies. */
export const cutsOff = (
  entry: number,
  ply: number,
  depth: number,
  beta: number,
  clock: number,
): boolean => {
  if (depthIn(entry) < depth) return false;
  const stored = scoreIn(entry);
  const isInTime = !isDecisive(stored) || clock + distanceOf(stored) <= MOVE_LIMIT;
  return isInTime && (entry & (delay(stored, ply) >= beta ? AT_LEAST : AT_MOST)) !== 0;
};

/** Near the leaves, an estimate far above the window is trusted (reverse futility pruning). */
export const isSafelyAbove = (estimate: number, beta: number, depth: number): boolean =>
  depth <= 4 && estimate - SAFE_MARGIN * depth >= beta;

/** Near the leaves, a quiet move is left out if the estimate is far below the window, or it comes late. */
export const isFutile = (estimate: number, alpha: number, depth: number, tried: number): boolean =>
  depth <= 3 &&
  (estimate + FUTILE_MARGIN * depth <= alpha || tried >= EARLY_MOVES + 2 * depth * depth);

/** The plies to take off a quiet move that comes after `tried` others. */
export const lateMoveReduction = (
  depth: number,
  tried: number,
  isGuarded: boolean,
  isMainLine: boolean,
): number => {
  if (depth < 3 || tried < 2) return 0;
  const lateness = (bitLength(depth) * bitLength(tried) * REDUCTION) >> 4;
  return Math.min(depth - 2, lateness + (isGuarded ? 1 : 0) - (isMainLine ? 1 : 0));
};

/** A cheap logarithm. */
const bitLength = (value: number): number => 32 - Math.clz32(value);
