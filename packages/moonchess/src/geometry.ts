// A square is a number from 0 (a1) through 4 (a5) to 24 (e5), and a set of squares is one bit for
// each. Counting file by file makes moves come out in alphabetical order.

export const SIZE = 5;
export const SQUARES = 25;
export const EVERY_SQUARE = 0x1ffffff;

/** The lowest square of a set that is not empty. */
export function firstSquare(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function countSquares(set: number): number {
  const pairs = set - ((set >> 1) & 0x555555);
  const nibbles = (pairs & 0x3333333) + ((pairs >> 2) & 0x333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0xf0f0f0f, 0x1010101) >> 24;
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

// One array holds every table, so that hot code keeps a single base address and length.
const BLOCKERS = 0;
const FACTOR = 32;
const BETWEEN = 64;
const RAY = 864;
const SIGHT = 1664;
const TABLES = /* @__PURE__ */ buildTables();

function buildTables(): Int32Array {
  const tables = new Int32Array(SIGHT + SQUARES * 1024);
  for (let from = 0; from < SQUARES; from++) {
    const shadows: number[] = [];
    let lines = 0;
    let blockers = 0;
    for (let direction = 0; direction < 9; direction++) {
      if (direction === 4) continue;
      const dx = Math.floor(direction / 3) - 1;
      const dy = (direction % 3) - 1;
      const ray = walk(from, dx, dy, SIZE);
      lines |= ray;
      for (let to = from, passed = 0; passed !== ray; ) {
        blockers |= passed;
        to += dx * SIZE + dy;
        tables[BETWEEN + from * 32 + to] = passed;
        tables[RAY + from * 32 + to] = ray;
        passed |= 1 << to;
        shadows[to] = ray ^ passed;
      }
    }
    const factor = FACTORS[from] as number;
    const base = SIGHT + from * 1024;
    tables[BLOCKERS + from] = blockers;
    tables[FACTOR + from] = factor;
    tables[base] = lines;
    // Each subset of the blockers sees what a smaller one does, less the added piece's shadow.
    for (let set = blockers & -blockers; set !== 0; set = (set - blockers) & blockers) {
      const smaller = tables[base + (Math.imul(set & (set - 1), factor) >>> 22)] as number;
      const shadow = shadows[firstSquare(set)] as number;
      tables[base + (Math.imul(set, factor) >>> 22)] = smaller & ~shadow;
    }
  }
  return tables;
}

/** What `square` sees in all eight directions, up to and including the first piece in each. */
export function sight(square: number, occupied: number): number {
  const blockers = occupied & (TABLES[BLOCKERS + square] as number);
  const index = Math.imul(blockers, TABLES[FACTOR + square] as number) >>> 22;
  return TABLES[SIGHT + (square << 10) + index] as number;
}

/** The squares strictly between two that share a line. */
export function between(from: number, to: number): number {
  return TABLES[BETWEEN + (from << 5) + to] as number;
}

/** The squares from `from`, which is left out, through `through` to the edge. */
export function ray(from: number, through: number): number {
  return TABLES[RAY + (from << 5) + through] as number;
}
