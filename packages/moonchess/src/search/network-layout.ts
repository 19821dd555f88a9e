// The shape of the network. Like moves/constants.ts, this file must import nothing.

/** Its inputs, as one side sees the board: which piece stands on which square. */
export const INPUTS = 105;

/** The hidden units. Both sides' views go through the same ones. */
export const HIDDEN = 72;
/** There are output weights for each stage of the game, for each view's hidden units. */
export const STAGES = 3;

/** Weights are whole numbers up to this, either way. */
export const LARGEST_WEIGHT = 45;
/** The output is divided by 2 to this power, to give a score. */
export const OUTPUT_BITS = 10;
/** A position whose plain estimate is beyond this, either way, needs no second opinion. */
export const LOPSIDED = 280;

/** Stands for a piece that has been taken. It is what `lastSquare` gives for an empty set. */
export const NO_SQUARE = 31;
/** In play, three hidden units share one integer, so they take this many. */
export const WORDS = 24;
