import type { Layout } from "../layout";
import { countBlocks } from "../sums";
import { WORD } from "../table-file";
import { type ListSource, longestList } from "./position-list";

// The first words of the shared memory.
const ARRIVED = 0;
const ROUND = 1;
const CONTROL_WORDS = 2;

type Shared<Part> = Record<"won" | "wins" | "losses" | "counts" | "sums", Part>;

/** The words of shared memory that a table takes. */
function wordsOf(layout: Layout): Shared<number> {
  const lists = layout.slices.length * (1 + longestList(layout));
  // More than the file can have: a row takes under 64 bytes, and the header two blocks.
  const sums = countBlocks(layout.size * 64) + 2;
  return { won: layout.size, wins: lists, losses: lists, counts: layout.slices.length, sums };
}

/** The memory that is enough for any of these tables. */
export function sharedBytes(layouts: readonly Layout[]): number {
  const words = layouts.map((layout) => Object.values(wordsOf(layout)).reduce((a, b) => a + b));
  return (CONTROL_WORDS + Math.max(0, ...words)) * WORD;
}

/** A list for each slice, where all threads can read it. */
export class SharedLists {
  readonly #lengths: Int32Array;
  readonly #words: Int32Array;
  readonly #longest: number;

  constructor(layout: Layout, memory: Int32Array) {
    this.#longest = longestList(layout);
    this.#lengths = memory.subarray(0, layout.slices.length);
    this.#words = memory.subarray(layout.slices.length);
  }

  readonly get: ListSource = (slice) => {
    const start = slice * this.#longest;
    return this.#words.subarray(start, start + (this.#lengths[slice] as number));
  };

  get isEmpty(): boolean {
    return this.#lengths.every((length) => length === 0);
  }

  set(slice: number, list: Int32Array): void {
    this.#words.set(list, slice * this.#longest);
    this.#lengths[slice] = list.length;
  }
}

/** One thread's place among those that solve tables together. They all take the same steps. */
export class Team {
  readonly index: number;
  readonly #count: number;
  readonly #words: Int32Array;

  constructor(index: number, count: number, memory: ArrayBufferLike) {
    this.index = index;
    this.#count = count;
    this.#words = new Int32Array(memory, 0, Math.floor(memory.byteLength / WORD));
  }

  /** The slices that this thread works on. */
  shareOf({ slices }: Layout): number[] {
    return [...slices.keys()].filter((slice) => slice % this.#count === this.index);
  }

  /** Divides the memory anew, for the next table. It holds whatever the last one left. */
  divide(layout: Layout): Shared<Int32Array> {
    let used = CONTROL_WORDS;
    const parts = Object.entries(wordsOf(layout)).map(([name, words]) => {
      used += words;
      return [name, this.#words.subarray(used - words, used)];
    });
    return Object.fromEntries(parts);
  }

  /** Waits until every thread has come this far. */
  meet(): void {
    if (this.#count === 1) return;
    const control = this.#words;
    const round = Atomics.load(control, ROUND);
    if (Atomics.add(control, ARRIVED, 1) === this.#count - 1) {
      Atomics.store(control, ARRIVED, 0);
      Atomics.add(control, ROUND, 1);
      Atomics.notify(control, ROUND);
    }
    while (Atomics.load(control, ROUND) === round) Atomics.wait(control, ROUND, round);
  }
}
