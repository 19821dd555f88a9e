import type { Rng } from "../contract";
import { InputReader } from "../input-reader";
import { rotate } from "./rotate";

const WORD = 2 ** 32;
const LONGEST_SEED = 1000;

/**
 * Blackman and Vigna's xoshiro128**. Records depend on every bit of this file's output,
 * so none of its arithmetic may ever change.
 */
export class Xoshiro implements Rng {
  #a = 0;
  #b = 0;
  #c = 0;
  #d = 0;

  constructor(a: number, b: number, c: number, d: number) {
    // All zeros is the one state that the generator never leaves.
    this.#a = a | b | c | d ? a : 1;
    this.#b = b;
    this.#c = c;
    this.#d = d;
  }

  int(bound: number): number {
    if (!(Number.isInteger(bound) && bound >= 1 && bound <= WORD)) {
      new InputReader(bound, "The bound").integer(1, WORD);
    }
    for (;;) {
      const word = this.#next();
      // The remainder, exactly. V8 takes `%` of numbers this large as floats, several times as slowly.
      const value = word - Math.floor(word / bound) * bound;
      // A word in the last, incomplete run of `bound` values would favour the low ones.
      if (word - value <= WORD - bound) return value;
    }
  }

  float(): number {
    // 27 bits of one word and 26 of the next.
    return ((this.#next() >>> 5) * 2 ** 26 + (this.#next() >>> 6)) / 2 ** 53;
  }

  /** A generator that goes on exactly as this one will. */
  copy(): Xoshiro {
    return new Xoshiro(this.#a, this.#b, this.#c, this.#d);
  }

  /** Another generator, fixed by this one's state and two numbers. It gives this one's state away. */
  branch(first: number, second: number): Xoshiro {
    const salt = mix(mix(this.#d + first) + second);
    const a = mix(this.#a ^ salt);
    const b = mix(this.#b + a + first);
    const c = mix(this.#c + b + second);
    return new Xoshiro(a, b, c, mix(this.#d + c));
  }

  /** The reference implementation's `next`. */
  #next(): number {
    const b = this.#b;
    const c = this.#c ^ this.#a;
    const d = this.#d ^ b;
    this.#a ^= d;
    this.#b = b ^ c;
    this.#c = c ^ (b << 9);
    this.#d = rotate(d, 11);
    return Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0;
  }
}

/** MurmurHash3's finaliser: a one-to-one scramble of 32 bits. */
function mix(input: number): number {
  let word = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** The generator that a seed's text stands for. */
export function seededRng(seed: string): Xoshiro {
  // The first digits of pi's fraction, so that nothing is hidden in the choice.
  let a = 0x243f6a88;
  let b = 0x85a308d3 | 0;
  let c = 0x13198a2e;
  let d = 0x03707344;
  // Two rounds past the end, over a value that no character has, spread the last one everywhere.
  for (let index = 0; index < seed.length + 2; index++) {
    a = mix(a + d + (index < seed.length ? seed.charCodeAt(index) : -1));
    b = mix(b + a);
    c = mix(c + b);
    d = mix(d + c);
  }
  return new Xoshiro(a, b, c, d);
}

/** A seed as records keep it. If none is given, 128 random bits in hexadecimal. */
export function readSeed(seed: InputReader): string {
  if (Number.isFinite(seed.value)) return String(seed.value);
  if (typeof seed.value === "string") return seed.text(0, LONGEST_SEED);
  if (seed.value !== undefined) seed.expected("text or a finite number");
  const { crypto } = globalThis as {
    crypto?: { getRandomValues?(words: Uint32Array): Uint32Array };
  };
  if (!crypto?.getRandomValues) {
    return seed.refuse("must be given, as there is no globalThis.crypto");
  }
  return toHex([...crypto.getRandomValues(new Uint32Array(4))]);
}

export function toHex(words: readonly number[]): string {
  return words.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/**
 * A generator that gives the same numbers for the same seed, on every machine and in every release.
 * It is not cryptographic.
 *
 * @param seed - `42` and `"42"` agree; `0` and `""` are seeds like any other. Without a seed, it
 * starts from 128 bits of `globalThis.crypto`.
 *
 * @example
 * ```ts
 * import { createRng } from "@games/core";
 *
 * console.log(createRng(42).int(6) === createRng("42").int(6)); // => true
 * ```
 */
export function createRng(seed?: string | number): Rng {
  return seededRng(readSeed(new InputReader(seed, "The seed")));
}
