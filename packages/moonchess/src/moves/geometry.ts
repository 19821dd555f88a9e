// A square is a number from 0 (a1) through 4 (a5) to 24 (e5), and a set of squares is a bitboard,
// with one bit for each. Counting file by file makes moves come out in alphabetical order.

export const SIZE = 5;
export const SQUARES = 25;
export const EVERY_SQUARE = 0x1ffffff;

// The tables below have a power of two as their size, so that a mask proves an index to be inside.
/** A set is counted in two halves of this many bits. */
const HALF_BITS = 13;
const HALF_MASK = (1 << HALF_BITS) - 1;
/** A table has room for 32 squares. */
const SQUARE_BITS = 5;
const SQUARE_SLOTS = 1 << SQUARE_BITS;
/** A magic number hashes the pieces that block a square's lines into this many bits. */
const HASH_BITS = 10;
const SIGHT_SLOTS = SQUARE_SLOTS << HASH_BITS;

/** The lowest square of a set that is not empty. */
export const firstSquare = (set: number): number => lastSquare(set & -set);

/**
 * The highest square of a set that is not empty: cheaper to find, where order does not matter.
 * It is `31 - clz32`, written so that the compiler can see that it is from 0 to 31.
 */
export const lastSquare = (set: number): number => (Math.clz32(set) ^ 31) & 31;

/** The squares of a set, lowest first. */
export function squaresOf(set: number): number[] {
  const squares: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) squares.push(firstSquare(rest));
  return squares;
}

// Each table here is a constant inside a closure, which lets the compiler fix its address and drop
// its bounds checks. Bundlers turn a module's own constants into variables, which costs a third.
// Small helpers are arrow functions, since V8 checks a declared function before each inlined call.

/** The size of a set. */
export const countSquares = /* @__PURE__ */ createCounter();

function createCounter(): (set: number) => number {
  const counts = new Uint8Array(HALF_MASK + 1);
  for (let set = 1; set <= HALF_MASK; set++) counts[set] = (counts[set >> 1] as number) + (set & 1);
  return (set) =>
    (counts[set & HALF_MASK] as number) + (counts[(set >> HALF_BITS) & HALF_MASK] as number);
}

/** The squares that up to `range` steps from `square` cover on an empty board. */
export function walk(square: number, dx: number, dy: number, range: number): number {
  let set = 0;
  let file = Math.floor(square / SIZE) + dx;
  let rank = (square % SIZE) + dy;
  for (let step = 0; step < range && file >= 0 && file < SIZE && rank >= 0 && rank < SIZE; step++) {
    set |= 1 << (file * SIZE + rank);
    file += dx;
    rank += dy;
  }
  return set;
}

// Magic bitboards, as in chess engines. Multiplying the pieces that can block a square's lines by
// that square's magic number gives an index that no blockers with a different effect share. The
// numbers were found by trial.
const MAGICS = [
  0x244c8953, 0x2040500, 0x4404400, 0x813000, 0x47c00f11, 0x23104001, 0xb04895a, 0x3965506,
  0x101028, 0x1a0080, 0xba46001, 0x1307200a, 0x251405a, 0x1040402, 0x9c4ac46, 0x202c4a44, 0x102c204,
  0x20023004, 0x28026040, 0x80842, 0x5e24900c, 0x60048cc, 0x2140d54, 0x3c00c0, 0x2008280,
];

interface Lines {
  /** What `square` sees in all eight directions, up to and including the first piece in each. */
  sight(square: number, occupied: number): number;
  /** The squares strictly between two that share a line. */
  between(from: number, to: number): number;
  /** The squares from `from`, which is left out, through `through` to the edge. */
  ray(from: number, through: number): number;
}

export const { sight, between, ray } = createLines();

function createLines(): Lines {
  /** For each square, those on its lines that can block. The last of a line hides nothing. */
  const blockerMasks = new Int32Array(SQUARE_SLOTS);
  const magics = Int32Array.from(blockerMasks, (_, square) => MAGICS[square] ?? 0);
  const sights = new Int32Array(SIGHT_SLOTS);
  const betweens = new Int32Array(SQUARE_SLOTS * SQUARE_SLOTS);
  const rays = new Int32Array(SQUARE_SLOTS * SQUARE_SLOTS);
  const indexOf = (square: number, blockers: number): number =>
    ((square << HASH_BITS) | (Math.imul(blockers, magics[square] as number) >>> (32 - HASH_BITS))) &
    (SIGHT_SLOTS - 1);
  for (let from = 0; from < SQUARES; from++) {
    /** For each square on a line, those that a piece there hides. */
    const shadows: number[] = [];
    let lines = 0;
    let mask = 0;
    for (let dx = -1; dx <= 1; dx++) {
      for (let dy = -1; dy <= 1; dy++) {
        const line = dx || dy ? walk(from, dx, dy, SIZE) : 0;
        lines |= line;
        for (let to = from, passed = 0; passed !== line; ) {
          mask |= passed;
          to += dx * SIZE + dy;
          betweens[(from << SQUARE_BITS) | to] = passed;
          rays[(from << SQUARE_BITS) | to] = line;
          passed |= 1 << to;
          shadows[to] = line ^ passed;
        }
      }
    }
    blockerMasks[from] = mask;
    sights[indexOf(from, 0)] = lines;
    // This visits every subset of the mask in rising order (the Carry-Rippler trick). Each sees what
    // it would without its lowest piece, less that piece's shadow.
    for (let set = mask & -mask; set !== 0; set = (set - mask) & mask) {
      const smaller = sights[indexOf(from, set & (set - 1))] as number;
      sights[indexOf(from, set)] = smaller & ~(shadows[firstSquare(set)] as number);
    }
  }
  return {
    sight: (square, occupied) =>
      sights[indexOf(square, occupied & (blockerMasks[square] as number))] as number,
    between: (from, to) => betweens[(from << SQUARE_BITS) | to] as number,
    ray: (from, through) => rays[(from << SQUARE_BITS) | through] as number,
  };
}
