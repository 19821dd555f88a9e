// The numbers that steer the search. Like those in moves/constants.ts, they need a file with no imports.

// The tree

/** From this count of quiet plies on, the move limit is near enough to tell positions apart. */
export const LATE_CLOCK = 34;
/** What `#settle` returns for a position that has to be searched. */
export const OPEN = 9999;
/** For each ply left, how far an estimate must lie above the window, or below, to be trusted. */
export const SAFE_MARGIN = 25;
export const FUTILE_MARGIN = 30;
/** Near the leaves, quiet moves beyond this many and twice the depth squared are left out. */
export const EARLY_MOVES = 3;
/** In sixteenths: how fast the depth falls for later moves. */
export const REDUCTION = 6;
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
