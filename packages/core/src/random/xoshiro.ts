import { Generator } from "./generator";
import { rotate } from "./rotate";

/** Blackman and Vigna's xoshiro128**: fast, but a few of its words give the rest away. */
export class Xoshiro extends Generator {
  #a = 0;
  #b = 0;
  #c = 0;
  #d = 0;

  constructor(a: number, b: number, c: number, d: number) {
    super();
    // All zeros is the one state that the generator never leaves.
    this.#a = a | b | c | d ? a : 1;
    this.#b = b;
    this.#c = c;
    this.#d = d;
  }

  copy(): Xoshiro {
    return new Xoshiro(this.#a, this.#b, this.#c, this.#d);
  }

  branch(step: number): Xoshiro {
    const salt = mix(mix(this.#d) + step);
    const a = mix(this.#a ^ salt);
    const b = mix(this.#b + a);
    const c = mix(this.#c + b + step);
    return new Xoshiro(a, b, c, mix(this.#d + c));
  }

  /** The reference implementation's `next`. */
  protected next(): number {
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
export function seededXoshiro(seed: string): Xoshiro {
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
