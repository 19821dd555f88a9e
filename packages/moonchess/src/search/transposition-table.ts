export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACTLY = 3;
const ENTRY_BYTES = 8;

/**
 * What earlier visits found out about positions, in a fixed amount of memory. An entry is a lock
 * and one packed number: 14 bits of score, 10 of move, 6 of depth and 2 of bound.
 */
export class TranspositionTable {
  readonly #words: Int32Array;
  readonly #mask: number;

  /** Takes the largest power of two that fits in `bytes`. */
  constructor(bytes: number) {
    const entries = 2 ** Math.floor(Math.log2(bytes / ENTRY_BYTES));
    this.#words = new Int32Array(entries * 2);
    this.#mask = entries - 1;
  }

  /** The packed entry, or 0. */
  find(key: number, lock: number): number {
    const index = (key & this.#mask) << 1;
    return this.#words[index] === lock ? (this.#words[index + 1] as number) : 0;
  }

  store(key: number, lock: number, entry: number): void {
    const index = (key & this.#mask) << 1;
    this.#words[index] = lock;
    this.#words[index + 1] = entry;
  }

  clear(): void {
    this.#words.fill(0);
  }
}

export function packEntry(score: number, move: number, depth: number, bound: number): number {
  return (score << 18) | (move << 8) | (depth << 2) | bound;
}

export function scoreIn(entry: number): number {
  return entry >> 18;
}

export function moveIn(entry: number): number {
  return (entry >> 8) & 1023;
}

export function depthIn(entry: number): number {
  return (entry >> 2) & 63;
}
