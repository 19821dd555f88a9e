import type { Layout } from "../layout";
import { countBlocks } from "../sums";
import { type ListSource, longestList } from "./position-list";

// The first words of the shared memory.
const ARRIVED = 0;
const ROUND = 1;
const CONTROL_WORDS = 2;

/** More than its file can have: a row takes under 64 bytes, and the header two blocks. */
function mostBlocks({ slices, sliceRows }: Layout): number {
  return countBlocks(slices.length * sliceRows * 64) + 2;
}

/** The words of shared memory that a table takes. */
export function sharedWords(layout: Layout): number {
  const perSlice = layout.sliceRows + 2 * (1 + longestList(layout)) + 1;
  return layout.slices.length * perSlice + mostBlocks(layout);
}

export function sharedBytes(words: number): number {
  return (CONTROL_WORDS + words) * Int32Array.BYTES_PER_ELEMENT;
}

/** A list for each slice, where all threads can read it. */
export class SharedLists {
  readonly #lengths: Int32Array;
  readonly #words: Int32Array;
  readonly #longest: number;

  constructor(layout: Layout, allocate: (words: number) => Int32Array) {
    this.#longest = longestList(layout);
    this.#lengths = allocate(layout.slices.length);
    this.#words = allocate(layout.slices.length * this.#longest);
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
  readonly #memory: ArrayBufferLike;
  readonly #control: Int32Array;

  constructor(index: number, count: number, memory: ArrayBufferLike) {
    this.index = index;
    this.#count = count;
    this.#memory = memory;
    this.#control = new Int32Array(memory, 0, CONTROL_WORDS);
  }

  /** The slices that this thread works on. */
  shareOf({ slices }: Layout): number[] {
    return [...slices.keys()].filter((slice) => slice % this.#count === this.index);
  }

  /** Divides the memory anew, for the next table. It holds whatever the last one left. */
  divide(layout: Layout): {
    won: Int32Array;
    wins: SharedLists;
    losses: SharedLists;
    counts: Int32Array;
    sums: Int32Array;
  } {
    let used = 0;
    const allocate = (words: number): Int32Array => {
      used += words;
      return new Int32Array(this.#memory, sharedBytes(used - words), words);
    };
    return {
      won: allocate(layout.slices.length * layout.sliceRows),
      wins: new SharedLists(layout, allocate),
      losses: new SharedLists(layout, allocate),
      counts: allocate(layout.slices.length),
      sums: allocate(mostBlocks(layout)),
    };
  }

  /** Waits until every thread has come this far. */
  meet(): void {
    if (this.#count === 1) return;
    const control = this.#control;
    const round = Atomics.load(control, ROUND);
    if (Atomics.add(control, ARRIVED, 1) === this.#count - 1) {
      Atomics.store(control, ARRIVED, 0);
      Atomics.add(control, ROUND, 1);
      Atomics.notify(control, ROUND);
    }
    while (Atomics.load(control, ROUND) === round) Atomics.wait(control, ROUND, round);
  }
}
