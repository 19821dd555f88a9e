import type { Rng } from "../contract";
import { InputReader } from "../input-reader";
import { ChaCha } from "./chacha";
import type { Generator } from "./generator";
import { seededXoshiro } from "./xoshiro";

const LONGEST_SEED = 1000;

/** A shorter seed can be guessed, so a cryptographic generator would hide nothing. */
export function isLongSeed(seed: string): boolean {
  return seed.length >= 32;
}

/** The generator that a seed's text stands for. */
export function seededRng(seed: string, isSecure = isLongSeed(seed)): Generator {
  return isSecure ? new ChaCha(seed) : seededXoshiro(seed);
}

/** The generator of a record's game, at its start. */
export function chanceOf({ seed, format }: { seed: string; format: number }): Rng {
  return seededRng(seed, format === 3 && isLongSeed(seed));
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
 * It is cryptographic (ChaCha8) without a seed, or with one of 32 characters or more.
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
