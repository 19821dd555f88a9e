// The numbers and the rules of thumb that steer the search. Like moves/constants.ts, this file must
// import nothing.

// The tree

/** Nodes between looks at the clock: about a tenth of a millisecond. */
export const POLL_EVERY = 512;
/** From this count of quiet plies on, the move limit is near enough to tell positions apart. */
export const LATE_CLOCK = 34;
/** With no more pieces than this, having to move is too often a burden for a pass to prove much. */
export const FEW_PIECES = 2;
/** Checks extend a line to twice the root's depth and two plies more, but never beyond this. */
export const LAST_EXTENDED_PLY = 40;
// On a crowded board, captures can follow each other in more orders than could ever be tried. So
// quiescence tries any capture only for so many plies, then only recaptures, and then it stops.
export const CAPTURE_PLIES = 6;
export const CROWDED_CAPTURE_PLIES = 1;
/** More pieces than any built-in variant starts with. */
export const CROWD = 15;
export const RECAPTURE_PLIES = 4;

/** A power of two. */
export const CACHED_ESTIMATES = 32_768;

// The order of moves

/** More than any position has: a box can be entered from 8 directions at most. */
export const LIST = 200;
export const GOOD_CAPTURE = 524_288;
export const KILLER = 262_144;
export const BAD_CAPTURE = 131_072;
export const QUIET = 65_536;
/** A history score fades as it grows, and so stays within this many bits either way. */
export const HISTORY_BITS = 13;

// Pruning: when the search may skip a position or a move, or look at it less deeply

/** For each ply left, how far an estimate must lie above the window, or below, to be trusted. */
const SAFE_MARGIN = 25;
const FUTILE_MARGIN = 30;
/** Near the leaves, quiet moves beyond this many and twice the depth squared are left out. */
const EARLY_MOVES = 3;
/** In sixteenths: how fast the depth falls for later moves. */
const REDUCTION = 6;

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
