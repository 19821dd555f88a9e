// A cell's code is `y * ROW + x`, so a step across the board is a number to add. This file imports
// nothing and has its numbers first, which lets a bundler write them into the code that reads them.

/**
 * The step to the square below. A row has at most 26 squares, so a step off its side never lands on
 * another row's.
 */
export const ROW = 32;
/** A code's lowest five bits are its column, and the next five its row. */
export const ROW_BITS = 5;
export const ROW_MASK = ROW - 1;

/** The character codes from which columns and digits count. */
export const LETTER_A = 65;
export const DIGIT_0 = 48;

/** The steps across and down, to the four neighbours, and to the four corners. */
export const AXES = [1, ROW];
export const SIDES = [1, -1, ROW, -ROW];
export const CORNERS = [ROW + 1, ROW - 1, 1 - ROW, -1 - ROW];
