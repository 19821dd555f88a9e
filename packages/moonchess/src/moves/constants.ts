// Numbers that hot code reads. A bundler writes them into that code only if their file imports
// nothing. Otherwise it makes them variables, which costs the search a fifth of its speed.

/** The game is drawn after this many plies without a capture. */
export const MOVE_LIMIT = 50;

// The kinds of piece.
export const STAR = 0;
export const SUN = 1;
export const MOON = 2;

/** The slots that the move generator fills for a position: one for each square, and those below. */
export const FRAME = 32;
/** The slot for the squares that the other side attacks, seeing through the mover's Star. */
export const ATTACKED = 25;
/** The slot for the squares that the mover attacks or guards. */
export const COVERED = 26;
// The search keeps the position itself in the spare slots.
export const SIDE = 27;
export const OWN = 28;
export const FOE = 29;
export const SUNS = 30;
export const MOONS = 31;
