import type { Rng } from "../contract";
import { InputReader } from "../input-reader";

const WORD = 2 ** 32;

/**
 * Draws from a stream of 32-bit words. Records depend on every bit that this folder's generators
 * give, so none of their arithmetic may ever change.
 */
export abstract class Generator implements Rng {
  int(bound: number): number {
    if (!(Number.isInteger(bound) && bound >= 1 && bound <= WORD)) {
      new InputReader(bound, "The bound").integer(1, WORD);
    }
    for (;;) {
      const word = this.next();
      // The remainder, exactly. V8 takes `%` of numbers this large as floats, several times as slowly.
      const value = word - Math.floor(word / bound) * bound;
      // A word in the last, incomplete run of `bound` values would favour the low ones.
      if (word - value <= WORD - bound) return value;
    }
  }

  float(): number {
    // 27 bits of one word and 26 of the next.
    return ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;
  }

  /** A generator that goes on exactly as this one will. */
  abstract copy(): Generator;

  /** Another generator, fixed by this one's seed and a step's number. This one must be unused. */
  abstract branch(step: number): Generator;

  /** The next word, unsigned. */
  protected abstract next(): number;
}
