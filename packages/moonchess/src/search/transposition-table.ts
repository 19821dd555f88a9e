export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACTLY = 3;
const ENTRY_BYTES = 8;
const FIRST_ENTRIES = 32_768;

/**
 * What earlier visits found out about positions, in a bounded amount of memory. An entry is a lock
 * and one packed number: 14 bits of score, 10 of move, 6 of depth and 2 of bound.
 *
 * The part in use starts small and doubles as it fills, which keeps more of it in the CPU's cache.
 */
export class TranspositionTable {
  readonly #mostWords: number;
  #words: Int32Array;
  #mask = 0;
  /** How many more positions it takes before it doubles. */
  #room = 0;

  /** Takes the largest power of two that fits in `bytes`. */
  constructor(bytes: number) {
    this.#mostWords = 2 << (31 - Math.clz32(bytes / ENTRY_BYTES));
    this.#words = new Int32Array(Math.min(2 * FIRST_ENTRIES, this.#mostWords));
    this.clear();
  }

  /** The packed entry, or 0. It has no branch, so the caller can work on while memory answers. */
  find(key: number, lock: number): number {
    const index = (key & this.#mask) << 1;
    const difference = (this.#words[index] as number) ^ lock;
    return (this.#words[index + 1] as number) & (0 - (Math.clz32(difference) >> 5));
  }

  store(key: number, lock: number, entry: number): void {
    const index = (key & this.#mask) << 1;
    const isNew = this.#words[index] !== lock;
    this.#words[index] = lock;
    this.#words[index + 1] = entry;
    if (isNew && --this.#room === 0) this.#grow();
  }

  clear(): void {
    const entries = Math.min(FIRST_ENTRIES, this.#words.length >> 1);
    this.#words.fill(0, 0, entries << 1);
    this.#mask = entries - 1;
    this.#room = entries >> 1;
  }

  #grow(): void {
    const used = (this.#mask + 1) << 1;
    this.#room = used >> 2;
    if (used === this.#mostWords) return;
    // Most searches are short, and taking all the memory for each would keep the collector busy.
    if (used === this.#words.length) {
      const first = this.#words;
      this.#words = new Int32Array(this.#mostWords);
      this.#words.set(first);
    }
    // With a copy in each half, an entry is found whatever the next bit of its key is.
    this.#words.copyWithin(used, 0, used);
    this.#mask = used - 1;
  }
}

export const packEntry = (score: number, move: number, depth: number, bound: number): number =>
  (score << 18) | (move << 8) | (depth << 2) | bound;

export const scoreIn = (entry: number): number => entry >> 18;

export const moveIn = (entry: number): number => (entry >> 8) & 1023;

export const depthIn = (entry: number): number => (entry >> 2) & 63;
