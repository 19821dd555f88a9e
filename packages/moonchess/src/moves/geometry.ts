// A square is a number from 0 (a1) through 4 (a5) to 24 (e5), and a set of squares is one bit for
// each. Counting file by file makes moves come out in alphabetical order.

export const SIZE = 5;
export const SQUARES = 25;
export const EVERY_SQUARE = 0x1ffffff;

/** The lowest square of a set that is not empty. */
export function firstSquare(set: number): number {
  return lastSquare(set & -set);
}

/** The highest square of a set that is not empty: cheaper to find, where order does not matter. */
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
  const counts = new Uint8Array(8192);
  for (let set = 1; set < 8192; set++) counts[set] = (counts[set >> 1] as number) + (set & 1);
  return (set) => (counts[set & 8191] as number) + (counts[(set >> 13) & 8191] as number);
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

// Multiplying the pieces that can block a square's lines by that square's factor gathers them into
// ten bits, with no two different views colliding. The factors were found by trial.
const FACTORS = [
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
  const blockersOf = new Int32Array(32);
  const factors = Int32Array.from(blockersOf, (_, square) => FACTORS[square] ?? 0);
  const sights = new Int32Array(32 * 1024);
  const betweens = new Int32Array(32 * 32);
  const rays = new Int32Array(32 * 32);
  const indexOf = (square: number, blockers: number): number =>
    ((square << 10) | (Math.imul(blockers, factors[square] as number) >>> 22)) & 32767;
  for (let from = 0; from < SQUARES; from++) {
    const shadows: number[] = [];
    let lines = 0;
    let blockers = 0;
    for (let direction = 0; direction < 9; direction++) {
      if (direction === 4) continue;
      const dx = Math.floor(direction / 3) - 1;
      const dy = (direction % 3) - 1;
      const line = walk(from, dx, dy, SIZE);
      lines |= line;
      for (let to = from, passed = 0; passed !== line; ) {
        blockers |= passed;
        to += dx * SIZE + dy;
        betweens[from * 32 + to] = passed;
        rays[from * 32 + to] = line;
        passed |= 1 << to;
        shadows[to] = line ^ passed;
      }
    }
    blockersOf[from] = blockers;
    sights[indexOf(from, 0)] = lines;
    // Each subset of the blockers sees what a smaller one does, less the added piece's shadow.
    for (let set = blockers & -blockers; set !== 0; set = (set - blockers) & blockers) {
      const smaller = sights[indexOf(from, set & (set - 1))] as number;
      sights[indexOf(from, set)] = smaller & ~(shadows[firstSquare(set)] as number);
    }
  }
  return {
    sight: (square, occupied) =>
      sights[indexOf(square, occupied & (blockersOf[square] as number))] as number,
    between: (from, to) => betweens[(from << 5) | to] as number,
    ray: (from, through) => rays[(from << 5) | through] as number,
  };
}
